"""Abilities in plain English, generated from their data."""

from ...words import article, counted
from ..pack import Face
from ..rules.language import LARGEST_NUMBER, Ability, Filter, Instruction

_NOUNS = {"char": "Character", "object": "Object", "effect": "Effect", "loc": "Location"}
_TRIGGERS = {"reveal": "When turned up", "start": "Each turn", "archived": "When archived", "play": "When played"}
_TARGETS = {"self": "this card", "host": "its host", "it": "it"}
_STEPS = {
    "hurt": "deal {wounds} to {target}",
    "heal": "heal up to {wounds} on {target}",
    "attack": "attack {target}",
    "archive": "archive {target}",
    "return": "return {target} to its controller's hand",
    "push": "push {target} back {number}",
    "advance": "advance {target} by {number}",
    "recover": "take the top-most {target} from the Archive",
    "reveal": "turn up {target}",
    "peek": "look at {target}",
    "replace": "replace {target}",
    "chance": "roll a die for {number} or more",
    "need": "see if there is {target}",
    "vit": "{target} has {number:+} Vitality",
    "toll": "{target} pays {number:+} SP a step",
    "entry": "{target} pays {number} SP more to step here",
    "hold": "{target} cannot step",
    "bar": "{target} is barred from stepping here",
    "guard": "{target} is guarded from harm",
}
_TESTS = {"chance": ("roll a die for", "on a die of"), "need": ("see if", "if")}  # as a step, and as a condition
_SEAT_STEPS = {"draw": ("draw", "{cards}"), "discard": ("discard", "{cards}"), "sp": ("gain", "{number} SP")}


def filter_words(wanted: Filter, *, every: bool = False) -> str:
    """`an enemy minor here`, or `each enemy minor here`."""
    ranks = [rank for rank in ("minor", "Prime") if rank.lower() in wanted.traits]
    switches = {"other": wanted.other, "friendly": wanted.own, "enemy": wanted.enemy}
    switches |= {"face-up": wanted.up, "face-down": wanted.down}
    words = [word for word, on in switches.items() if on]
    words += [trait.removeprefix("is-") for trait in sorted(wanted.traits - {"prime", "minor"})]
    words += [f"non-{trait[3:]}" for trait in sorted(wanted.lacks)]
    words += ranks if ranks and wanted.kind == "char" else [*ranks, _NOUNS[wanted.kind]]
    words += ["here"] * wanted.here
    words += [f"of printed Vitality {wanted.most} or less"] * (wanted.most < LARGEST_NUMBER)
    text = " ".join(words)
    if every:
        return f"each {text}"
    return f"an{text}" if wanted.other else f"{article(text)} {text}"


def step_words(step: Instruction, *, optional: bool, target: str = "") -> str:
    """One step as a clause. `target` names a card that has been chosen for it."""
    if step.operation in _SEAT_STEPS:
        verb, what = _SEAT_STEPS[step.operation]
        what = what.format(cards=counted(step.number, "card"), number=step.number)
        if step.target == "you":
            text = f"{verb} {what}"
        else:
            who = "your opponent" if step.target == "foe" else "each side"
            text = f"have {who} {verb} {what}" if optional else f"{who} {verb}s {what}"
    else:
        if step.filter and not target:
            target = filter_words(step.filter, every=step.target == "all" and step.operation != "need")
        target = target or _TARGETS.get(step.target) or _NOUNS.get(step.target, "")
        wording = _STEPS[step.operation]
        if step.operation == "hold" and target.startswith("each "):
            wording, target = "no {target} can step", target.removeprefix("each ")
        text = wording.format(target=target, number=step.number, wounds=counted(step.number, "wound"))
    return f"you may {text}" if optional else text


def steps_words(ability: Ability) -> str:
    text, joint = "", ""
    for step in ability.steps:
        words, test = step_words(step, optional=step.may), _TESTS.get(step.operation)
        if test and not step.may and step is not ability.steps[-1]:
            text, joint = text + joint + words.replace(*test, 1), ", "
        else:
            text += joint + words
            joint = "; " if ability.trigger == "static" else "; if so, " if test else ", then "
    return text


def ability_words(face: Face, ability: Ability) -> str:
    text = steps_words(ability)
    if ability.trigger == "static" or face.kind == "event":
        return f"{text[0].upper()}{text[1:]}."
    if ability.trigger == "use":
        return f"Use ({ability.cost} SP): {text}."
    if ability.trigger == "arrive":
        return f"{'When a Character arrives' if face.kind == 'loc' else 'On arriving'}: {text}."
    return f"{_TRIGGERS[ability.trigger]}: {text}."


def abilities_words(face: Face, *, in_play: bool = False, franks: bool = False) -> str:
    """A card's whole text, less what it did on entering play and any `use` of a Character of Frank's (O8.11)."""
    spent = ["play", "reveal"] * in_play + ["use"] * (franks and face.kind == "char")
    sentences = [ability_words(face, ability) for ability in face.abilities if ability.trigger not in spent]
    if face.host and not in_play:
        lasts = f" for {counted(face.lasts, 'turn')}" if face.lasts else ""
        how = "Attach to" if face.kind == "effect" else "Carried by"
        sentences.insert(0, f"{how} {filter_words(face.host)}{lasts}.")
    return " ".join([*sentences, face.text] if face.text else sentences)
