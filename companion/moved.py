"""Where released modules and names are now. Each still imports from its old path, through `old_paths.py`.

A module that moved whole has its new path. One that lost some names has `module:name` for each of them.
"""

import codecs

_RULES = "companion.campaigns.rules"
_GATE = "companion.irongate.rules"
_CONTENTS = "companion.contents"

MOVED: dict[str, str | dict[str, str]] = {
    "companion.boxes.admin.base": {
        "ContentsAdmin": f"{_CONTENTS}.admin.base:ContentsAdmin",
        "ContentsForm": f"{_CONTENTS}.admin.base:ContentsForm",
        "Value": f"{_CONTENTS}.admin.base:Value",
        "as_in_a_file": f"{_CONTENTS}.admin.base:as_in_a_file",
        "check_room_for_one_more": "companion.boxes.admin.checks:check_room_for_one_more",
        "gaps_left_without": "companion.boxes.admin.checks:gaps_left_without",
    },
    "companion.campaigns.card_text": "companion.boxes.card_text",
    "companion.boxes.admin.faces": f"{_CONTENTS}.admin.faces",
    "companion.boxes.admin.pages": {
        "admin_page": f"{_CONTENTS}.admin.pages:admin_page",
        "tool_route": "companion.boxes.admin.tools:box_tool_route",
    },
    "companion.boxes.admin.spoilers": f"{_CONTENTS}.admin.spoilers",
    "companion.boxes.admin.tools.downloads": f"{_CONTENTS}.admin.downloads",
    "companion.boxes.admin.tools.import_view": f"{_CONTENTS}.admin.import_view",
    "companion.boxes.admin.tools.upload_form": f"{_CONTENTS}.admin.upload_form",
    "companion.boxes.admin.tools.uploads": f"{_CONTENTS}.admin.uploads",
    "companion.boxes.shipped": {"is_fully_migrated": f"{_CONTENTS}.shipped:is_fully_migrated"},
    "companion.boxes.slugs": f"{_CONTENTS}.slugs",
    f"{_RULES}.box": f"{_RULES}.cards.box",
    f"{_RULES}.clock": f"{_RULES}.sheet.clock",
    f"{_RULES}.codes": {
        "check_code": f"{_RULES}.cards.verdicts:check_code",
        "confirm": f"{_RULES}.cards.verdicts:confirm",
        "mark_error": f"{_RULES}.sheet.marks:mark_error",
        "mark_solved": f"{_RULES}.sheet.marks:mark_solved",
        "withdraw_question": f"{_RULES}.cards.verdicts:withdraw_question",
    },
    f"{_RULES}.corrections": f"{_RULES}.sheet.corrections",
    f"{_RULES}.digits": f"{_RULES}.checks.digits",
    f"{_RULES}.guards": f"{_RULES}.checks.guards",
    f"{_RULES}.hints": f"{_RULES}.sheet.hints",
    f"{_RULES}.jottings": {
        "envelopes": f"{_RULES}.table_top.envelopes:envelopes",
        "jot": f"{_RULES}.decide:decide_table_top",
    },
    f"{_RULES}.knowledge": f"{_RULES}.cards.knowledge",
    f"{_RULES}.likeness": f"{_RULES}.cards.same_box",
    f"{_RULES}.moves": {"Jotting": f"{_RULES}.moves:TableTopMove"},
    f"{_RULES}.overruling": f"{_RULES}.cards.overruling",
    f"{_RULES}.paper": f"{_RULES}.sheet.paper",
    f"{_RULES}.refusal": f"{_RULES}.checks.refusal",
    f"{_RULES}.replacing": f"{_RULES}.cards.replacing",
    f"{_RULES}.retracing": f"{_RULES}.cards.retracing",
    f"{_RULES}.score": f"{_RULES}.sheet.score",
    f"{_RULES}.soundness": {
        "CARD_FIELDS": f"{_RULES}.log.facts_from_files:CARD_FIELDS",
        "ERROR_RESULTS": f"{_RULES}.log.facts_from_files:ERROR_RESULTS",
        "HIGHEST_PART": f"{_RULES}.log.facts_from_files:HIGHEST_PART",
        "HIGHEST_SERIAL": "companion.moved:_HIGHEST_SERIAL",
        "HIGHEST_STORY": f"{_RULES}.log.facts_from_files:HIGHEST_STORY",
        "MOST_ON_A_SHEET": f"{_RULES}.log.facts_from_files:MOST_ON_A_SHEET",
        "MOST_PAUSES": "companion.moved:_MOST_PAUSES",
        "MOST_REPLACEMENTS": f"{_RULES}.log.facts_from_files:MOST_REPLACEMENTS",
        "evolve_carefully": f"{_RULES}.log.facts_from_files:evolve_carefully",
        "is_card_number": f"{_RULES}.checks.digits:is_card_number",
    },
    f"{_RULES}.staleness": f"{_RULES}.log.staleness",
    f"{_RULES}.taking": f"{_RULES}.cards.taking",
    f"{_RULES}.timeline": f"{_RULES}.sheet.timeline",
    f"{_RULES}.times": f"{_RULES}.sheet.times",
    f"{_RULES}.totals": f"{_RULES}.sheet.totals",
    f"{_RULES}.undo": f"{_RULES}.log.undo",
    f"{_RULES}.verdicts": f"{_RULES}.cards.verdicts",
    f"{_RULES}.view": {
        "Offer": f"{_RULES}.play_view:Offer",
        "RetraceView": f"{_RULES}.play_view:RetraceView",
        "Rung": f"{_RULES}.play_view:Rung",
    },
    f"{_RULES}.way_on": f"{_RULES}.cards.way_on",
    f"{_RULES}.evolve.jottings": f"{_RULES}.evolve.table_top",
    f"{_GATE}.dealt.decide": {"decide": f"{_GATE}.decide:decide_move"},
    f"{_GATE}.dealt.keeping": f"{_GATE}.dealt.card_choice",
    f"{_GATE}.decide": {"decide": f"{_GATE}.referee:decide"},
    "companion.spreadsheets.decoding": {"MARKS": "companion.moved:_BYTE_ORDER_MARKS"},
    "companion.spreadsheets.strays": "companion.spreadsheets.outside_the_table",
    "companion.tables.addresses": {
        "HOME_DOMAINS": "asylum.serving.addresses:HOME_DOMAINS",
        "IPAddress": "asylum.serving.addresses:IPAddress",
        "RECHECK_SECONDS": "asylum.serving.addresses:RECHECK_SECONDS",
        "VIRTUAL_ADAPTERS": "asylum.serving.addresses:VIRTUAL_ADAPTERS",
        "home_addresses": "asylum.serving.addresses:home_addresses",
        "is_ours": "asylum.serving.addresses:is_ours",
        "link_for_phones": "asylum.serving.addresses:link_for_phones",
        "local_name": "asylum.serving.addresses:local_name",
        "network_of": "companion.throttle.tries:network_of",
        "refuse_other_hosts": "asylum.serving.addresses:refuse_other_hosts",
    },
    "companion.tables.log": {
        "DATABASE_TROUBLE": "companion.transactions:DATABASE_TROUBLE",
        "POSTGRES_WRITER_LOCK": "companion.transactions:POSTGRES_WRITER_LOCK",
        "SECONDS_TO_WAIT": "companion.transactions:SECONDS_TO_WAIT",
        "writing": "companion.transactions:writing",
    },
    "companion.tables.models": {"CountedTry": "companion.throttle.models:CountedTry"},
    "companion.tables.throttle": "companion.throttle.tries",
    "companion.tables.transfer.moves": {"MOST_FACTS_IN_A_MOVE": "companion.tables.limits:FACTS_IN_A_MOVE"},
    "companion.tables.transfer.replaying": {
        "MOST_FOLDS": "companion.tables.limits:FACTS_IN_A_FILE",
        "MOST_MOVES": "companion.tables.limits:MOVES_IN_A_LOG",
    },
    "companion.tables.views.keeping": "companion.tables.views.managing",
}

# Released values that the app itself no longer uses.
_HIGHEST_SERIAL = 3000
_MOST_PAUSES = 200
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
