from .api import follow as follow
from .api import odds as odds
from .api import score as score
from .report.results import Odds as Odds
from .report.results import Play as Play
from .report.results import Score as Score
from .report.results import Seat as Seat
from .report.results import Situation as Situation
