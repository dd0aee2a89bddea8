"""Every request that the application answers.

A route's function takes the caller, the places in its path, and then what it needs of these:
`request`, the decoded body; or `token` and `client`, from a socket's `hello`; and last, `query`.
"""

import re
from collections.abc import Awaitable, Callable
from typing import Any, get_type_hints

from msgspec.json import Decoder

from twentyfour.app import links, migration, other_devices, privacy
from twentyfour.app.cups import making, of_class, playing
from twentyfour.app.people import album, key_cards, players, progress
from twentyfour.app.people.file import moving
from twentyfour.app.play import matches, own_matches, reviews
from twentyfour.app.school import (
    classes,
    device_classes,
    lessons,
    own_pace,
    pupil_cards,
    reports,
    rosters,
)
from twentyfour.app.school.work import at_home, in_lesson, setting
from twentyfour.app.solo import course, ideas, practice, together, worksheets


class Route:
    def __init__(
        self,
        method: str,
        path: str,
        function: Callable[..., Awaitable[Any]],
        status: int = 200,
        takes_list: bool = False,
        takes_file: bool = False,
    ) -> None:
        """The last two let the body be as large as a class list, or as a player's file."""
        self.method, self.path, self.function = method, path, function
        self.status, self.takes_list, self.takes_file = status, takes_list, takes_file
        self.pattern = re.compile("([^/]+)".join(map(re.escape, re.split(r"{\w+}", path))))
        hints = get_type_hints(function)
        self.request, self.reply = hints.get("request"), hints["return"]
        self.decoder = Decoder(self.request or Any)
        self.is_socket, self.takes_query = "client" in hints, "query" in hints


ROUTES = (
    Route("GET", "/page/options", matches.describe_options),
    Route("POST", "/api/v1/matches", matches.open_match, status=201),
    Route("POST", "/api/v1/matches/{id}/seats", matches.take_seat, status=201),
    Route("GET", "/api/v1/matches/{id}/socket", matches.sit_at_match),
    Route("GET", "/api/v1/codes/{code}", matches.look_up_code),
    Route("GET", "/page/matches/{id}/invite", matches.describe_invite),
    Route("GET", "/page/matches/{id}/invite.svg", matches.draw_invite),
    Route("POST", "/page/home", own_matches.describe_home),
    Route("POST", "/page/matches", own_matches.open_match, status=201),
    Route("POST", "/page/matches/{id}/join", own_matches.join_match, status=201),
    Route("POST", "/page/matches/{id}/seat", own_matches.find_seat),
    Route("POST", "/page/matches/{id}/remove", own_matches.remove_match),
    Route("POST", "/page/matches/{id}/ending", own_matches.describe_ending),
    Route("POST", "/page/matches/{id}/friend", own_matches.describe_friend),
    Route("POST", "/page/players/games", own_matches.list_games),
    Route("POST", "/page/players/adopt", migration.adopt_games),
    Route("POST", "/page/matches/{id}/review", reviews.review_game),
    Route("GET", "/page/faces", players.name_faces),
    Route("POST", "/page/players/add", players.add_player, status=201),
    Route("POST", "/page/players/change", players.change_player),
    Route("POST", "/page/players/forget", players.forget_player),
    Route("POST", "/page/players/delete", players.delete_player),
    Route("POST", "/page/players/card", players.issue_key_card),
    Route("POST", "/page/players/download", moving.download),
    Route("POST", "/page/players/open-file", moving.open_file, takes_file=True),
    Route("POST", "/page/cards/enter", key_cards.enter_key_card),
    Route("POST", "/page/progress/profile", progress.read_profile),
    Route("POST", "/page/progress/trends", progress.read_trends),
    Route("POST", "/page/progress/games", progress.read_games),
    Route("POST", "/page/progress/album", album.read_album),
    Route("POST", "/page/progress/attempt", progress.record_attempt),
    Route("POST", "/page/progress/hint", progress.record_hint),
    Route("POST", "/page/progress/sprint", progress.record_sprint),
    Route("POST", "/page/progress/unit", course.finish_unit),
    Route("POST", "/page/course", course.list_units),
    Route("POST", "/page/course/unit", course.open_unit),
    Route("POST", "/page/course/check", course.check_puzzle),
    Route("POST", "/page/practice/next", practice.deal_next),
    Route("POST", "/page/practice/sprint", practice.deal_sprint),
    Route("POST", "/page/practice/list", practice.deal_list),
    Route("POST", "/page/practice/daily", practice.deal_daily),
    Route("POST", "/page/practice/hints", practice.give_hints),
    Route("POST", "/page/practice/step", practice.give_next_step),
    Route("POST", "/page/practice/ways", practice.list_ways),
    Route("POST", "/page/check", practice.check_answer),
    Route("POST", "/page/solve", practice.solve_hand),
    Route("GET", "/page/ideas", ideas.list_ideas),
    Route("GET", "/page/worksheet", worksheets.make_worksheet),
    Route("GET", "/page/worksheet/chosen", worksheets.make_worksheet_of_hands),
    Route("POST", "/page/together", together.deal_together),
    Route("POST", "/page/together/way", together.check_called_out),
    Route("GET", "/page/languages", players.list_languages),
    Route("GET", "/page/privacy", privacy.describe_server),
    Route("GET", "/page/privacy/site", privacy.describe_site),
    Route("GET", "/page/network", links.describe_network),
    Route("POST", "/page/network/open", other_devices.let_join),
    Route("POST", "/page/classes/new", classes.make_class, status=201, takes_list=True),
    Route("POST", "/page/classes/{id}/open", classes.open_class),
    Route("POST", "/page/classes/{id}/rename", classes.rename_class),
    Route("POST", "/page/classes/{id}/add", classes.add_pupils, takes_list=True),
    Route("POST", "/page/classes/{id}/change", classes.change_pupil),
    Route("POST", "/page/classes/{id}/apart", classes.keep_apart),
    Route("POST", "/page/classes/{id}/delete-pupil", classes.delete_pupil),
    Route("POST", "/page/classes/{id}/delete", classes.delete_class),
    Route("POST", "/page/classes/held", device_classes.list_classes),
    Route("POST", "/page/classes/{id}/forget", device_classes.forget_class),
    Route("POST", "/page/classes/{id}/card", device_classes.show_key_card),
    Route("POST", "/page/classes/{id}/new-card", device_classes.renew_key_card),
    Route("POST", "/page/classes/{id}/pupil-cards", pupil_cards.show_cards),
    Route("POST", "/page/classes/{id}/replace-cards", pupil_cards.replace_cards),
    Route("POST", "/page/classes/{id}/lesson", lessons.open_lesson),
    Route("POST", "/page/codes", lessons.look_up_any_code),
    Route("POST", "/page/lessons/{id}/joining", lessons.describe_joining),
    Route("POST", "/page/lessons/{id}/names", lessons.list_names),
    Route("POST", "/page/lessons/{id}/sign-in", lessons.sign_in),
    Route("POST", "/page/lessons/{id}/sign-out", lessons.sign_out),
    Route("POST", "/page/lessons/{id}/farewell", lessons.say_farewell),
    Route("POST", "/page/lessons/{id}/way", lessons.send_way),
    Route("POST", "/page/lessons/{id}/own-hand", own_pace.own_hand),
    Route("POST", "/page/lessons/{id}/own-answer", own_pace.own_answer),
    Route("POST", "/page/lessons/{id}/order", lessons.give_order),
    Route("GET", "/page/lessons/{id}/socket", lessons.enter_lesson),
    Route("POST", "/page/cups/plan", making.plan_cup),
    Route("POST", "/page/cups/one-screen", making.make_on_one_screen, status=201),
    Route("POST", "/page/cups/far-apart", making.make_far_apart, status=201),
    Route("POST", "/page/cups/held", making.list_cups),
    Route("POST", "/page/cups/won", making.list_won),
    Route("POST", "/page/lessons/{id}/cup/door", playing.come_to_door),
    Route("POST", "/page/lessons/{id}/cup/join", playing.join_cup),
    Route("POST", "/page/lessons/{id}/cup/add", playing.add_on_screen),
    Route("POST", "/page/lessons/{id}/cup/leave", playing.leave_cup),
    Route("POST", "/page/lessons/{id}/cup/practise", playing.practise),
    Route("POST", "/page/lessons/{id}/cup/results", playing.show_results),
    Route("POST", "/page/lessons/{id}/cup/download", playing.download_results),
    Route("POST", "/api/v1/classes", classes.make_class_from_roster, status=201, takes_list=True),
    Route("GET", "/api/v1/classes/{id}/report.csv", reports.download_report),
    Route("POST", "/page/classes/{id}/report", reports.show_report),
    Route("POST", "/page/classes/{id}/growth", reports.show_growth),
    Route("POST", "/page/classes/{id}/lessons", reports.list_lessons),
    Route("POST", "/page/classes/{id}/cups", of_class.list_cups),
    Route("POST", "/page/classes/{id}/cups/results", of_class.show_cup),
    Route("POST", "/page/classes/{id}/cups/download", of_class.download_cup),
    Route("POST", "/page/classes/{id}/record", reports.show_record),
    Route("POST", "/page/classes/{id}/spreadsheet", reports.download_spreadsheet),
    Route("POST", "/page/classes/{id}/work/set", setting.set_homework),
    Route("POST", "/page/classes/{id}/work/list", setting.list_homework),
    Route("POST", "/page/classes/{id}/work/marks", setting.show_marks),
    Route("POST", "/page/classes/{id}/work/sheets", setting.make_sheets),
    Route("POST", "/page/classes/{id}/work/date", setting.move_date),
    Route("POST", "/page/classes/{id}/work/on-paper", setting.tick_off),
    Route("POST", "/page/classes/{id}/work/remove", setting.remove_work),
    Route("POST", "/page/work/waiting", at_home.list_waiting),
    Route("POST", "/page/work/open", at_home.open_work),
    Route("POST", "/page/work/move", at_home.make_move),
    Route("POST", "/page/lessons/{id}/work/waiting", in_lesson.list_waiting),
    Route("POST", "/page/lessons/{id}/work/open", in_lesson.open_work),
    Route("POST", "/page/lessons/{id}/work/move", in_lesson.make_move),
    Route("POST", "/page/classes/read", rosters.read_pasted, takes_list=True),
    Route("POST", "/page/classes/read-file", rosters.read_chosen, takes_list=True),
)
