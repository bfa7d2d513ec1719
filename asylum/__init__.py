"""The site: settings, URLs, the server and the `asylum` command."""
