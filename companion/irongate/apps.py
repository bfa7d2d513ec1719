from django.apps import AppConfig


class IronGateConfig(AppConfig):
    name = "companion.irongate"
    verbose_name = "Iron Gate"

    def ready(self) -> None:
        from companion.irongate.game import IRON_GATE
        from companion.tables.game import register

        register(IRON_GATE)
