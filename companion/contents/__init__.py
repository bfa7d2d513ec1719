"""What Asylum's boxes and Iron Gate's packs share. It knows neither game."""
