from typing import Any

from django.db import migrations, models

# What releases 0.1.0 and 0.2.0 installed, by the app that did it. They kept no record.
FIRST_EDITIONS = {"boxes": ["asylum", "practice"], "packs": ["lights-out"]}


def record_first_editions(apps: Any, schema_editor: Any) -> None:
    """A database that has been started with an app has had its boxes. Any that it lacks were deleted."""

    def rows(model: str) -> Any:
        return apps.get_model(model).objects.using(schema_editor.connection.alias)

    for kind, slugs in FIRST_EDITIONS.items():
        if (
            rows("asylum.Installation").exists()
            and rows("contenttypes.ContentType").filter(app_label=kind).exists()
        ):
            for slug in slugs:
                rows("asylum.Delivery").create(kind=kind, slug=slug, edition=1)


class Migration(migrations.Migration):
    dependencies = [("asylum", "0001_initial"), ("contenttypes", "0002_remove_content_type_name")]

    operations = [
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=10)),
                ("slug", models.SlugField(db_index=False)),
                ("edition", models.PositiveSmallIntegerField()),
            ],
            options={
                "default_permissions": (),
                "constraints": [models.UniqueConstraint(fields=("kind", "slug"), name="delivery_once")],
            },
        ),
        migrations.RunPython(record_first_editions, migrations.RunPython.noop),
    ]
