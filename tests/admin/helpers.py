from django.core.files.uploadedfile import SimpleUploadedFile

IMPORT = "/admin/boxes/box/import/"


def url(row, page="change"):
    return f"/admin/{row._meta.app_label}/{row._meta.model_name}/{row.pk}/{page}/"


def save(client, row, **changes):
    """Open the row's form, change some fields and send it."""
    form = client.get(url(row)).context["adminform"].form
    fields = {field.name: field.value() for field in form if field.value() not in (None, False)}
    return client.post(url(row), fields | changes)


def errors(answer):
    return " ".join(error for each in answer.context["adminform"].form.errors.values() for error in each)


def delete(client, row):
    return client.post(url(row, "delete"), {"post": "yes"})


def preview(client, data, address=IMPORT, **fields):
    return client.post(address, {"file": SimpleUploadedFile("box.csv", data), **fields})


def send_again(client, page, **button):
    form = page.context["form"]
    fields = {field.name: field.value() or "" for field in form.destination()}
    return client.post(page.wsgi_request.path, {"ticket": form.upload.ticket, **fields, **button})
