"""The kinds of file, by name. It imports no reader, since most decks need only one."""

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm")
UNREAD_SUFFIXES = (".xls", ".ods", ".numbers")  # spreadsheets too, of kinds that can't be read
