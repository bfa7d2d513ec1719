from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("boxes", "0002_workshop"),
    ]

    operations = [
        migrations.AddField(
            model_name="item",
            name="is_dealt",
            field=models.BooleanField(default=False, verbose_name="dealt"),
        ),
    ]
