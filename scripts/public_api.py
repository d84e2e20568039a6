"""The public API as the compiler's symbol graphs tell it, and which changes to it break a program."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

# Every type has these, but a graph lists them only for one that adopts a protocol in an extension.
IMPLIED_PROTOCOLS = {"Copyable", "Escapable"}


@dataclass
class Declaration:
    path: str
    kind: str
    frame: str  # The declaration without its accessors, and with `(…)` for its parameters.
    parameters: list[str]
    is_settable: bool
    is_open: bool
    is_requirement: bool = False
    has_default: bool = False
    conformances: set[str] = field(default_factory=set)

    @property
    def owner(self) -> str:
        return self.path.partition("(")[0].rpartition(".")[0]

    @property
    def name(self) -> str:
        return self.path.partition("(")[0]

    def __str__(self) -> str:
        return f"{self.path}: {self.frame.replace('(…)', '(' + ', '.join(self.parameters) + ')')}"


def split_parameters(text: str) -> tuple[str, list[str]]:
    """Takes the parameters out of a declaration."""
    start = text.find("(", max(text.find(word) for word in ("func ", "init", "subscript") if word in text))
    depth, parameters, current = 0, [], ""
    for index, character in enumerate(text[start:], start):
        is_arrow = text[index - 1 : index + 1] == "->"
        depth += (character in "([<{") - (character in ")]>}" and not is_arrow)
        if depth == 0:
            parameters += [current.strip()] if current.strip() else []
            return f"{text[:start]}(…){text[index + 1 :]}", parameters
        if depth == 1 and character == ",":
            parameters.append(current.strip())
            current = ""
        elif index > start:
            current += character
    raise ValueError(f"unbalanced brackets in {text}")


def declaration(symbol: dict[str, Any]) -> Declaration:
    fragments = [part["spelling"] for part in symbol["declarationFragments"] if part["kind"] != "internalParam"]
    text = " ".join("".join(fragments).split()).replace(" :", ":")
    kind = symbol["kind"]["identifier"].removeprefix("swift.")
    is_settable = bool(re.search(r"\bvar ", text)) and not text.endswith("{ get }")
    # None of these makes a difference to a caller.
    text = re.sub(r" \{ get( set)? \}$|@preconcurrency |\b(convenience|override|nonisolated|unowned) ", "", text)
    # Whether a type is written with its scope depends on where the declaration stands.
    text = re.sub(r"(?<![\w.])(?:[A-Z]\w*\.)+(?=[A-Z])|`", "", text)
    text = re.sub(r"\blet ", "var ", text)
    if kind == "func.op":
        text = re.sub(r"\bSelf\b", symbol["pathComponents"][0], text)
    frame, parameters = (
        split_parameters(text) if symbol["pathComponents"][-1].endswith(")") and kind != "enum.case" else (text, [])
    )
    return Declaration(
        ".".join(symbol["pathComponents"]), kind, frame, parameters, is_settable, symbol["accessLevel"] == "open"
    )


def read_graphs(paths: Iterable[Path], sources: Path) -> list[Declaration]:
    """The declarations that lie under `sources`. A graph also holds what its module re-exports of other people's."""
    graphs = [json.loads(path.read_text()) for path in paths]
    symbols = [symbol for graph in graphs for symbol in graph["symbols"]]
    own = {
        symbol["identifier"]["precise"]: declaration(symbol)
        for symbol in symbols
        if str(sources) in unquote(symbol.get("location", {}).get("uri", ""))
        and "::SYNTHESIZED::" not in symbol["identifier"]["precise"]
    }
    for link in (link for graph in graphs for link in graph["relationships"]):
        source, target = own.get(link["source"]), own.get(link["target"])
        if source and link["kind"] in ("conformsTo", "inheritsFrom"):
            source.conformances.add(target.path if target else link.get("targetFallback", "").rpartition(".")[2])
            source.conformances -= IMPLIED_PROTOCOLS
        if source and link["kind"] == "requirementOf":
            source.is_requirement = True
        if target and link["kind"] == "defaultImplementationOf":
            target.has_default = True
    return list(own.values())


def takes_the_same_calls(old: list[str], new: list[str]) -> bool:
    """Whether `new` is `old` with more defaults, or with more parameters that have them."""
    if not new:
        return not old
    is_kept = bool(old) and old[0] in (new[0], new[0].partition(" = ")[0])
    if is_kept and takes_the_same_calls(old[1:], new[1:]):
        return True
    return " = " in new[0] and takes_the_same_calls(old, new[1:])


def stands_in(new: Declaration, old: Declaration) -> bool:
    opened = old.frame.replace("final ", "")
    is_same = new.frame in (old.frame, opened, opened.replace("static ", "class "))
    if not is_same or new.is_requirement != old.is_requirement or not old.conformances <= new.conformances:
        return False
    if (old.is_open and not new.is_open) or (old.has_default and not new.has_default):
        return False
    if old.is_open or old.is_requirement:  # An override or a witness has to match exactly.
        return (new.parameters, new.is_settable) == (old.parameters, old.is_settable)
    return takes_the_same_calls(old.parameters, new.parameters) and new.is_settable >= old.is_settable


def inherited_names(member: Declaration, api: list[Declaration]) -> set[str]:
    """What a member would be called in each superclass of its owner, from where it could be inherited."""
    classes = {item.path: item for item in api if item.kind == "class"}
    names, owners = set(), [member.owner] if member.kind != "init" else []
    while owners and owners[-1] in classes:
        owners = [name for name in classes[owners[-1]].conformances if name in classes]
        names |= {owner + member.name.removeprefix(member.owner) for owner in owners}
    return names


def breaks(before: list[Declaration], after: list[Declaration]) -> Iterator[str]:
    """What would stop a program that was written against `before` from compiling against `after`."""
    # A protocol that has gone is reported itself, and not for each type that adopted it.
    gone = {item.path for item in before if item.kind == "protocol"} - {item.path for item in after}
    for old in (replace(item, conformances=item.conformances - gone) for item in before):
        names = {old.name} | inherited_names(old, after)
        if not any(new.name in names and stands_in(new, old) for new in after):
            yield f"removed or changed: {old}"
    old_paths = {old.path for old in before}
    old_texts = set(map(str, before))
    for new in after:
        if new.owner not in old_paths or str(new) in old_texts:
            continue
        if new.kind == "enum.case":
            yield f"a new case, which no exhaustive switch has: {new}"
        elif new.is_requirement and not new.has_default:
            yield f"a new requirement with no default: {new}"
        elif "required init" in new.frame:
            yield f"a new required initializer, which no subclass has: {new}"
