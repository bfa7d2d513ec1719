"""Looking back on a campaign: its charts, and its results in the forms that leave the app."""
