"""A form that is sent twice is acted on once. Moves need none of this: the log knows their `request_id`."""
