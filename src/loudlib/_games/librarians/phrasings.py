"""The usual ways to ask for the commands of Really Loud Librarians."""

from loudlib._party.kit import Cues

PLAY = Cues(
    "librarian, library game/one, first one/game, game/number/option one, left one/game,"
    "one on the left, team/letter/letters/word/category/racing game",
    "library, loud, first, top one, teams, race, letters, book one/game",
    "really loud start launch load round kick off fire",
)
MIXED_CARDS = Cues("mixed, mix, random, shuffle", topic="cards categories")
SOLO = Cues(
    "solo, alone, by myself, on my own, just/only me, one/single player,"
    "only one here/playing, against computer/machine/you/bot, versus computer/machine/you/bot,"
    "nobody else, no one else, different/harder/stronger/easier rival/opponent",
    "no teams, two teams, rival, opponent, no one to play, nobody to play, haven't anyone,"
    "just/only one, one person, only player, just myself, the only one, no friends, by myself,"
    "single, practice, lonely, without/no team/teams, don't have team/partner/anyone, party of one,"
    "one of me/us, play you, nobody here",
    "mode myself start there only",
)
MAKE_UP = Cues(
    "own/custom category/categories/topic, make/invent/create/add/write category/topic,"
    "make up our/my own, come up with category/topic, idea for category,"
    "category/topic of our/my own",
    "new category/topic, our/my own, invent, custom, create, make up, make one/it up,"
    "category in mind, give you category, suggest, thought/think category/topic,"
    "our/my category/topic, type/enter category/topic, got good category/topic,"
    "category/topic myself/ourselves, one of our/my own, think of one, come up with,"
    "give/tell you category/topic, homemade, made up, own subject/idea/theme",
    "own new ourselves category topic",
)
NAME_TEAMS = Cues("team name/names, name/rename team/teams", topic="own")
PICK = Cues(
    "pick/choose/select/browse/change/show/see/list category/categories/topic/topics,"
    "what/which categories/topics, my/our list/lists",
    "category, topic, subject, theme, choose, let's choose/pick, don't like category/topic,"
    "what there is, choice, we/I choose/pick, get to choose/pick, pick, browse, the list,"
    "what have you got, I'll/we'll pick/choose, select, what's available/on offer, decide",
    "there next different other",
)
NEXT_PAGE = Cues("next/turn page, show/see/any more, what else, scroll down", harmless=True)
LAST_PAGE = Cues("previous/last/back page, scroll up", harmless=True)
SHOW_ALL = Cues("show all/everything")
PLAY_PICKED = Cues("start, begin, let's go/play/start, all set, all done")
MOVE_ON = Cues(near="we're/I'm stuck, skip, next/new letter/letters")
