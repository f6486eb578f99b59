"""Games that come and go: their list, import, export, backups and links to share."""
