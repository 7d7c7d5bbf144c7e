"""How large a list may be. Past any of these it is refused before its answers are worked on."""

MAX_BYTES = 5_000_000
MAX_MARKDOWN = 1_000_000  # characters; its parser is slow, and YAML's slower still
MAX_YAML = 250_000
MAX_UNPACKED = 15_000_000  # bytes in a workbook or a document, which is a zip archive
MAX_CELLS = 2_000_000  # in a workbook, the empty ones to the left of a full one included
MAX_NESTING = 20
MAX_LINES = 200_000
MAX_LINE = 1_000_000  # characters, except in JSON
MAX_ANSWERS = 50_000
MAX_NAMES = 40  # of one answer
MAX_NAME = 100  # characters
MAX_TITLE = 100
