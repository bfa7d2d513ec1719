from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from companion.boxes.admin.tools import box_tool_route
from companion.campaigns.admin import trials
from companion.campaigns.admin.learning import learn
from companion.campaigns.admin.sheets import scored_sheets
from companion.campaigns.models import Campaign
from companion.contents.admin import spoilers
from companion.tables.templatetags.tables import local


@admin.register(Campaign)
class CampaignAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    actions = None
    show_facets = admin.ShowFacets.NEVER
    fields = ["box", "first_story"]
    list_display = ["__str__", "learn_link", "finished", "last_played", "box"]
    list_filter = ["box", "table__archived"]
    list_select_related = ["table", "box"]
    search_fields = ["table__name"]
    ordering = ["-table__played_at"]
    change_form_template = "admin/campaigns/campaign.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Campaign | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Campaign | None = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        return [
            box_tool_route("<int:campaign_id>/learn/", learn, "campaigns_campaign_learn"),
            box_tool_route("trial/<int:story_id>/", trials.play_from_here, "campaigns_trial"),
            box_tool_route("<int:campaign_id>/workshop/", trials.back_to_workshop, "campaigns_trial_back"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Campaign]:
        campaigns: QuerySet[Campaign] = super().get_queryset(request).filter(is_trial=False)
        return campaigns.annotate(finished=Count("sheets", filter=Q(sheets__ended_at__isnull=False)))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context |= {"sheets": scored_sheets(context["original"]), "spoilers": spoilers.asked_for(request)}
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description=_("stories finished"), ordering="finished")
    def finished(self, campaign: Any) -> Any:
        return campaign.finished

    @admin.display(description=_("last played"), ordering="table__played_at")
    def last_played(self, campaign: Campaign) -> str:
        return local(campaign.table.played_at, "date")

    @admin.display(description=_("for the box"))
    def learn_link(self, campaign: Campaign) -> str:
        url = reverse("admin:campaigns_campaign_learn", args=[campaign.pk])
        return format_html('<a href="{}">{}</a>', url, _("Learn from it"))
