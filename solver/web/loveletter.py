"""Love Letter's route."""

from solver.loveletter.referee import Referee
from solver.loveletter.report.page import GameFacts
from solver.session.reply import Reply
from solver.web.follow import follow_route

follow = follow_route(Referee)

ANSWERS = {"loveletter/follow": (Reply, GameFacts)}
