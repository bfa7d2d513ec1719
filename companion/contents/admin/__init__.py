"""The admin's base pages: lists that hide faces, importing, copying and downloads."""
