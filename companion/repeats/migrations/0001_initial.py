from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Answer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("form", models.CharField(max_length=64, unique=True)),
                ("fingerprints", models.JSONField()),
                ("status", models.PositiveSmallIntegerField()),
                ("location", models.CharField(max_length=2000)),
                ("cookies", models.JSONField()),
                ("expires_at", models.DateTimeField()),
            ],
        ),
    ]
