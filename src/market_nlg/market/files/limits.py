"""How much input is taken. Each limit is far above real use, and is checked before the work that it bounds."""

MAX_FILE_BYTES = 1_000_000_000
"""After decompression."""
MAX_CELLS = 200_000_000
"""Rows times columns. A few bytes of a sheet, a Parquet file or ragged text can stand for any number of cells."""
MAX_ROWS = 25_000_000
MAX_RAGGED_CELLS = 5_000_000
"""Cells in rows of another width than most, which are read far more slowly."""
MAX_SHEET_ROWS = 1_048_576
MAX_SERIES = 20_000
MAX_COLUMNS = 20_000
MAX_LINE_BYTES = 1_000_000
MAX_TEXT_LENGTH = 10_000
"""Characters in one comment, headline or question."""
