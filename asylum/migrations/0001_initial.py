from django.db import migrations, models

import asylum.models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Installation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "secret_key",
                    models.CharField(default=asylum.models.new_secret_key, editable=False, max_length=100),
                ),
            ],
        ),
    ]
