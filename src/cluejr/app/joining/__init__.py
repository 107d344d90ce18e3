"""Who may open a table: by a link, by a short code, or in a class."""
