from . import jackmot as jackmot
from . import jarnac as jarnac
from . import letterjam as letterjam
from . import loveletter as loveletter
from .errors import AmbiguousError as AmbiguousError
from .errors import IllegalMoveError as IllegalMoveError
from .errors import InputError as InputError
from .errors import LettrierError as LettrierError
from .i18n import language as language
from .lexicon.api import Lexicon as Lexicon
from .lexicon.api import open_lexicon as open_lexicon
from .lexicon.user.house import allow_words as allow_words
from .lexicon.user.house import ban_words as ban_words
from .lexicon.user.house import forget_words as forget_words
from .lexicon.user.house import house_words as house_words
from .lexicon.user.shelf import add_lexicon as add_lexicon
from .lexicon.user.shelf import list_lexicons as list_lexicons
from .lexicon.user.shelf import remove_lexicon as remove_lexicon
from .lexicon.verdicts.verdict import Verdict as Verdict
from .settings import store_setting as store_setting
from .settings import stored_settings as stored_settings

__version__: str
