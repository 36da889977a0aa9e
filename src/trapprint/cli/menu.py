"""Every command by job, with what it does and examples. `--help` reads this and imports none."""

# For each job, each command's summary and then its examples, of which the menu shows the first.
MENU: dict[str, dict[str, tuple[str, ...]]] = {
    "Make a deck": {
        "preview": (
            "Make, edit and print decks in your browser.",
            "preview",
            "preview my-traps.yaml --paper letter",
        ),
        "new": (
            "Write a deck file or a spreadsheet to start from.",
            "new my-traps.yaml",
            "new my-traps.xlsx",
        ),
        "import": (
            "Turn the traps that you already have into a deck file.",
            "import chapter.pdf -o my-traps.yaml",
        ),
        "generate": (
            "Invent traps of a given difficulty.",
            "generate --difficulty hard --count 6 -o crypt.yaml",
            "generate --difficulty 12 --type pit --rules my-traps.yaml",
        ),
        "convert": (
            "Put a deck's traps in another game, or at another level.",
            "convert traps --to 5e --level 5 -o dungeon.yaml",
        ),
        "check": ("Report every problem in decks, and write nothing.", "check my-traps.yaml"),
        "list": ("Show what is in decks.", "list traps"),
        "icons": ("Find an icon by name.", "icons dragon head"),
    },
    "Print": {
        "build": (
            "Check decks, then write their cards as PDFs.",
            "build my-traps.yaml --paper letter",
            "build my-traps.yaml --backs none",
            'build starter --only "Tools +3" --blanks',
        ),
        "handouts": ("Write a card for the players from each trap.", "handouts my-traps.yaml"),
        "key": ("Write all the traps by room, on as few pages as read well.", "key my-traps.yaml"),
        "sheet": ("Write a page for each trap, with its odds.", 'sheet traps --only "Spear*"'),
        "box": (
            "Write a tuck box that fits a deck.",
            "box starter",
            "box starter --sleeved --piles --paper letter",
        ),
        "calibrate": (
            "Write a test leaf, to line backs up with their fronts.",
            "calibrate --paper letter",
            "calibrate --paper a5 --offset -1.25,0.5",
        ),
    },
    "Play": {
        "rulebook": (
            "Write the card game's rulebook.",
            "rulebook --booklet",
            "rulebook my-traps.yaml --paper letter",
        ),
        "reference": (
            "Write the reference sheets and the play mats.",
            "reference",
            "reference --system d12",
        ),
        "kit": (
            "Write each card-game trap's own filled-in cards.",
            'kit traps --only "Spear and Blade"',
        ),
        "roll": ("Roll a table, and follow its sub-tables.", "roll d12 chest"),
        "simulate": (
            "Play each trap many times, and say how it went.",
            "simulate traps --skill 8",
            'simulate traps --only "Spear*" --skill 0-20',
            'simulate traps --only "Spear*" --skill 8 --log',
        ),
    },
    "Publish": {
        "book": (
            "Write a deck as a book, to read, give away or sell.",
            "book my-traps.yaml",
            "book traps --paper 6x9in",
            "book traps --booklet --paper letter",
        ),
        "export": (
            "Write cards as images, or for a shop or virtual tabletop.",
            "export drivethrucards my-traps.yaml --proof",
            "export png traps --dpi 150 --corners round",
            "export tts starter --base-url https://example.com/cards",
        ),
        "themes": ("List the themes, or copy one to change.", "themes --copy color my-theme"),
        "language": ("Start a translation of trapprint's printed words.", "language it"),
    },
    "Set up": {
        "doctor": ("Find out what is missing on this machine, and fetch it.", "doctor --install"),
        "schema": (
            "Write the JSON Schema that lets an editor check a deck.",
            "schema -o deck.schema.json",
        ),
    },
}
ABOUT = {name: about for commands in MENU.values() for name, about in commands.items()}
COMMANDS = tuple(ABOUT)
