from django.urls import path

from companion.campaigns.lending import insert, views

ROUTES = [
    path("insert/", insert.insert_page, name="insert"),
    path("<slug:key>/lend/", views.lending_page, name="lending"),
    path("<slug:key>/lend.asylumbox", views.lent_file, name="lend"),
]
