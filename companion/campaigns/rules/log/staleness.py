"""Whether a move that was made on an older screen would now mean something else."""

from typing import assert_never

from companion.campaigns.rules import moves
from companion.campaigns.rules.cards.overruling import standing_verdict
from companion.campaigns.rules.checks.digits import plain_digits
from companion.campaigns.rules.sheet.hints import ladder_named, puzzle_meant
from companion.campaigns.rules.state import Campaign, Item, Note, Sheet, Status


def is_stale(move: moves.Move, then: Campaign, now: Campaign) -> bool:
    if isinstance(move, moves.CheckCode) and _was_just_taken(move.code, then, now):
        return False
    return _meaning(move, then) != _meaning(move, now) or _is_about_another_pause(move, then, now)


def is_same_story(then: Campaign, now: Campaign) -> bool:
    return _story(then) == _story(now)


def _is_about_another_pause(move: moves.Move, then: Campaign, now: Campaign) -> bool:
    """Pausing or resuming twice is harmless. Taking back what someone has done to the clock since is not."""
    if then.latest is None or now.latest is None or then.latest.pauses[-1:] == now.latest.pauses[-1:]:
        return False
    resumes = isinstance(move, moves.CheckCode | moves.TakeHint) and move.resume
    if resumes or isinstance(move, moves.Resume):
        return now.latest.status is Status.PAUSED
    return isinstance(move, moves.Pause) and now.latest.status is Status.RUNNING


def _was_just_taken(typed: str, then: Campaign, now: Campaign) -> bool:
    """Several people typed the same right answer: the later ones hear "already taken", which is free."""
    sheet = now.latest
    if sheet is None or sheet.ended_at or sheet.current is None or _story(then) != _story(now):
        return False
    return sheet.current.code == plain_digits(typed) and not sheet.is_on_fatal_card


def _meaning(move: moves.Move, campaign: Campaign) -> object:  # noqa: C901
    """All that a move leaves unsaid, and takes from the screen it was made on."""
    sheet = campaign.latest
    match move:
        case moves.Start() | moves.EnterPaperSheet():
            return campaign.next_story
        case moves.MarkError(story=int(story)):
            return campaign.sheet(story) is None
        case moves.TakeHint(story=int(story)):
            named = campaign.sheet(story)
            return named and (named.position, named.ladders)
        case moves.MarkError() | moves.MarkChoice() | moves.PackAway() | moves.Pause() | moves.Resume():
            return _story(campaign)
        case moves.Reopen():
            return _story(campaign), sheet and sheet.ended_at
        case moves.TryLock():
            # A lock is the same wherever the others have read on to.
            return _story(campaign), sheet and (sheet.dead_ends, sheet.ended_at)
        case moves.CheckCode() | moves.MarkSolved() | moves.End():
            return _place(campaign)
        case moves.Retrace():
            return _place(campaign), sheet and not move.card and len(sheet.bookmarks)
        case moves.NameChoice():
            return _story(campaign), sheet and [each.at for each in sheet.bookmarks[-1:]]
        case moves.RereadHint():
            return _story(campaign), sheet and (sheet.news, sheet.ladders)
        case moves.TakeHint():
            ladder = sheet and ladder_named(sheet, puzzle_meant(sheet, move)).number
            return _place(campaign), ladder
        case moves.Confirm() | moves.WithdrawQuestion():
            return _place(campaign), sheet and sheet.question
        case moves.PutBack():
            return _story(campaign), sheet and sheet.to_do
        case moves.Overrule():
            return _story(campaign), sheet and _verdict_to_overrule(move, sheet)
        case moves.CorrectTimes():
            named = campaign.sheet(move.story)
            return named and (named.started_at, named.ended_at)
        case moves.Strike():
            named = campaign.sheet(move.story)
            return named and _mark_to_strike(move, named)
        case moves.SwapBack() | moves.WriteNote() | moves.HoldPieces():
            return None
        case moves.MarkEnvelope() | moves.StrikeEnvelope() | moves.KeepItem():
            return sheet and sheet.part
        case moves.ChangeBacks():
            return move.part or (_story(campaign), sheet and sheet.ended_at)
        case moves.StrikeItem() | moves.StrikeNote():
            entries: tuple[Item | Note, ...] = (*campaign.items, *campaign.notes)
            return [entry for entry in entries if entry.number == move.number]
        case moves.Replace() | moves.WriteRecap():
            return move.story or (sheet and sheet.story)
        case _:
            assert_never(move)


def _place(campaign: Campaign) -> object:
    sheet = campaign.latest
    # The trail is compared too: an undo and another card can lead to the same position.
    return sheet and (_story(campaign), sheet.position, sheet.codes, sheet.ended_at)


def _verdict_to_overrule(move: moves.Overrule, sheet: Sheet) -> object:
    code = plain_digits(move.code) or (sheet.verdict and sheet.verdict.code)
    return code and (code, standing_verdict(sheet, code))


def _mark_to_strike(move: moves.Strike, sheet: Sheet) -> object:
    match move.mark:
        case "error":
            return [error for error in sheet.errors if error.number == move.number]
        case "hint":
            return [ladder.ticks for ladder in sheet.ladders if ladder.number == move.number]
        case "pause":
            return sheet.pauses[move.number - 1 : move.number]
        case _:
            assert_never(move.mark)


def _story(campaign: Campaign) -> object:
    return campaign.latest and (campaign.latest.story, campaign.latest.stamp)
