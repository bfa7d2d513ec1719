"""CSV and XLSX as people save them, in and out."""
