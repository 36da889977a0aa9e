"""All that uses WeasyPrint, its private parts included. The release is pinned for their sake."""
