"""Rewrites YAML as people type it into standard YAML, one value at a time.

Each value is judged alone, and one that the standard reads whole is handed on as it was typed. No
line is added or removed, so problems keep the GM's own line numbers.
"""
