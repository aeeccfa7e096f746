from ....engines.errors import Command, Remedy, UsageError
from ....engines.game import AnyGame
from ....engines.words import counted
from ....saves.formats.lesson_file import LEARNER, Lesson, read_lessons
from ..context import Context
from ..course import Course, Learner


def lessons(game_type: type[AnyGame]) -> list[Lesson]:
    return read_lessons(game_type)


def learn(game_type: type[AnyGame], number: int = 1) -> Context:
    """A context in which that lesson has begun."""
    found = lessons(game_type)
    if not 1 <= number <= len(found):
        way = Command(game_type.name, "learn", list=True) if found else Command(game_type.name, "rules")
        remedy = Remedy("To list them: {way}" if found else "Its rules are: {way}", way=way)
        raise UsageError("usage", f"{game_type.title} has {counted(len(found), 'lesson')}.", remedy=remedy)
    course = Course(found, number)
    context = Context(course, LEARNER, Learner())
    context.course = course
    return context
