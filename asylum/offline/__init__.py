"""The offline edition: this same app in a browser's service worker, and the building of its static site."""
