"""An answer in the student's own words, which a person marks."""

from certamen.marking.answer_types.base import AnswerType, Box
from certamen.marking.finding import Finding
from certamen.marking.follow_through import EarlierAnswers
from certamen.model.blocks import Block
from certamen.model.marks import Verdict
from certamen.topics.question import Question
from certamen.topics.working import Working


class OpenAnswer(AnswerType):
    box = Box.PARAGRAPH
    needs_a_person = True

    def judge(self, question: Question, typed: str, earlier: EarlierAnswers) -> Finding:
        return Finding(question=question, typed=typed, verdict=Verdict.REVIEW, unreadable="open")

    def solution(self, question: Question, working: Working) -> tuple[Block, ...]:
        return (working.sentence("model-answer", text=question.field.answer),)
