## Seats with no name

# Each seat has a $letter, a $nickname and a $number.
name-player = Player { $letter }
name-bot = Robot { $nickname }
name-open = Free seat
# A robot that plays the cards of someone who has left.
name-stand_in = Robot ({ $seat })

## Events

event-opened = The table is open.
event-joined =
    { $seat ->
        [none] Someone sat down.
       *[other]
            { $you ->
                [seat] You sat down.
               *[other] { $seat } sat down.
            }
    }
event-left =
    { $seat ->
        [none] Someone is no longer at the table.
       *[other]
            { $you ->
                [seat] You are no longer at the table.
               *[other] { $seat } is no longer at the table.
            }
    }
event-bot_seated =
    { $seat ->
        [none] A robot sat down.
       *[other]
            { $you ->
                [seat] A robot plays for you now.
               *[other] A robot plays for { $seat } now.
            }
    }
event-seat_dropped = An empty seat was taken away.
event-started = The game begins!
event-token_replaced = A seat moved to another device.
event-token_added = Someone is playing on one more device.
event-renamed = Someone has a new name.
event-terms_changed = The table’s settings have changed.
event-paused = The game is paused.
event-resumed = The game goes on.
event-break_started = We take a short break before the next round.
event-ready =
    { $you ->
        [seat] You are ready.
       *[other] { $seat } is ready.
    }
event-break_ended = Off we go!
event-timed_out =
    { $you ->
        [seat] You ran out of time.
       *[other] { $seat } ran out of time.
    }
event-forfeited_on_time =
    { $you ->
        [seat] That puts you out of the game.
       *[other] That puts { $seat } out of the game.
    }
event-clock_extended = There is more time for this turn.
event-abandoned = The game was stopped, and nobody wins.
event-rematch_claimed =
    { $you ->
        [seat] You want to play again.
       *[other] { $seat } wants to play again.
    }

## Prompts

prompt-waiting_room =
    { $count ->
        [one] We are waiting for one more player.
       *[other] We are waiting for { $count } more players.
    }
prompt-break =
    { $you ->
        [seats] The round is over. Are you ready for the next one?
       *[other] The round is over. We are waiting for { $seats }.
    }
prompt-forfeited = You are out of this game, so a robot plays your cards.

## Refusals, by their code, and then by the field or the operation

refusal-unauthorized = This device has no seat at that table.
refusal-unauthorized-createTable = New games cannot be started from here.
refusal-unauthorized-quickMatch = { refusal-unauthorized-createTable }
refusal-forbidden = You cannot do that at this table.
refusal-forbidden-getHint = There are no hints at this table.
refusal-not_found = That game is not here any more.
refusal-not_found-joinTable = No game has that code. Check it and try again.
refusal-not_started = The game has not started yet.
refusal-game_over = The game is over.
refusal-paused = The game is paused.
refusal-stale_move = Too late! The game has moved on.
refusal-not_your_turn = It is not your turn.
refusal-illegal_move = You cannot do that now. Try something else.
refusal-table_full = There is no free seat at that table.
refusal-game_not_over = The game is not over yet.
refusal-limit_reached = That has been done too often.
refusal-invalid_request = That does not work. Try something else.
refusal-invalid_request-name = Choose a short name, with ordinary letters.
refusal-invalid_request-code = { refusal-not_found-joinTable }
refusal-invalid_request-word = Choose a short word, with letters only.
refusal-invalid_request-seats = This game needs a different number of players.
refusal-invalid_request-characters = There are not enough cards for so many players.
refusal-invalid_request-hand_size = { refusal-invalid_request-characters }
refusal-rate_limited = Not so fast! Wait a moment and try again.
refusal-unavailable = The game cannot be reached just now. Try again in a moment.
refusal-internal_error = Something went wrong. Try again.
refusal-table_unreadable = This game cannot be opened. Start a new one.
