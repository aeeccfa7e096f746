"""Frank for real cards (section 14): the person tells what the table shows, and is told what Frank does."""
