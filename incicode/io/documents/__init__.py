"""Files that hold one report each: Word, PDF, e-mail and plain text."""
