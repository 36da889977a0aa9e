"""Takes off what websites, reStructuredText and Markdown's references leave in a text.

Every word stays on its line.
"""

import re

_FURNITURE = re.compile(
    r"(?m)^PFS ?(?:Standard|Limited|Restricted) ?|^There is a (?:Legacy|Remastered) version here\.?"
    r"|(?:¶|&para;)(?=</a>|\]\(|[ \t]*$)|\[(?:<[^<>\n]{1,300}>){0,3}edit(?:</\w+>){0,3}\](?!\()"
    r"|\[\^\w{1,20}\]:?|^[ \t]*Ⓣ"
)
_FOOTER = re.compile(r"(?m)<footer\b(?=[\s\S]{0,5000}</body>)|^Site Owner:")
_DEFINITION = re.compile(
    r"(?m)^ {0,3}\[([^\[\]\n]{1,100})\]: ++(?=[^\s/#.]*+[/#.]\S)\S++(?: +[\"'(].*)?[ \t]*$"
)
_REFERENCE = re.compile(r"!?\[([^\[\]\n]{0,200})\](?:\[([^\[\]\n]{0,100})\]|(?![(\]]))")
_IS_REST = re.compile(r"(?m)^\.\. (?:_|[\w-]+::)|:(?:ref|doc|term):`|>`_")
_REST_ROLE = re.compile(r"(?<!\w)(?::[\w-]{1,30}:`([^`]{1,300})`|`([^`]{1,300})`__?)")
_REST_LAYOUT = re.compile(
    r"(?m)^[ \t]*\.\. (?:_|(?:index|image|figure|include|contents|toctree|\w*class)::).*"
    r"|^[ \t]*\.\. [\w-]+::|^[ \t]+:[\w-]+:(?!`).*|\\ |``"
)


def without_site_markup(text: str) -> str:
    # As a heading, a page's footer ends the last trap, and may still give its licence.
    text = _FOOTER.sub(r"<h1>Footer</h1>\g<0>", _FURNITURE.sub("", text))
    if _IS_REST.search(text):
        text = _REST_LAYOUT.sub("", _REST_ROLE.sub(_shown_by_rest, text))
    if defined := {each.lower() for each in _DEFINITION.findall(text)}:

        def shown(link: re.Match[str]) -> str:
            is_link = (link[2] or link[1]).lower() in defined
            return link[1] * (link[0][0] != "!") if is_link else link[0]

        text = _REFERENCE.sub(shown, _DEFINITION.sub("", text))
    return text


def _shown_by_rest(role: re.Match[str]) -> str:
    """`Pits <srd:pits>` shows "Pits", and `srd:dispel-magic` is best shown as "dispel magic"."""
    words, _, target = (role[1] or role[2]).partition("<")
    if re.fullmatch(r"(?:[\w-]*[:/])*[a-z][a-z-]*", words):
        words = re.sub(".*[:/]", "", words).replace("-", " ")
    return words.rstrip(" ") + "\n" * target.count("\n")
