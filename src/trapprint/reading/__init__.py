"""Files to plain data with positions."""

from trapprint.reading.yaml_file import read_yaml

__all__ = ["read_yaml"]
