from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0002_moments_of_taps"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="sound_turn",
            field=models.BigIntegerField(default=0, editable=False),
        ),
    ]
