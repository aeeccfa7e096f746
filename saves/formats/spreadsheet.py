"""What every file written for a spreadsheet must mind."""


def as_text(cell: str) -> str:
    """A cell that no spreadsheet will take for a formula."""
    return f"'{cell}" if cell != "-" and cell.startswith(("=", "+", "-", "@", "'")) else cell
