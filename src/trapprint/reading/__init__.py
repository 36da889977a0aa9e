"""YAML, text and spreadsheets to plain data with positions."""

from pathlib import Path

from trapprint.located import Node, Pairs, Text
from trapprint.problems import Place, Problem
from trapprint.reading.text_file import read_text
from trapprint.reading.yaml_file import read_yaml

__all__ = ["read_file", "read_text"]


def read_file(path: Path, name: str, problems: list[Problem]) -> Node:
    """A YAML file of settings, with its documents as one mapping. Raises DeckError."""
    documents = read_yaml(path, name, problems) or [Text("", Place(name, 1, 1))]
    if not all(isinstance(document, Pairs) for document in documents):
        return next(document for document in documents if not isinstance(document, Pairs))
    pairs = (pair for each in documents if isinstance(each, Pairs) for pair in each.pairs)
    return Pairs(tuple(pairs), documents[0].place)
