import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("circles", "0002_record"),
        ("games", "0018_members"),
    ]

    operations = [
        migrations.CreateModel(
            name="Claim",
            fields=[
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.member",
                    ),
                ),
                ("code", models.CharField(max_length=12, unique=True)),
                ("expires_at", models.DateTimeField()),
                ("used_by", models.UUIDField(null=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="DeletedCircle",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AlterModelOptions(
            name="circle",
            options={
                "default_permissions": ("view",),
                "permissions": [("close_circle", "Can close circles")],
            },
        ),
        migrations.AddField(
            model_name="circle",
            name="closed_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="circle",
            name="idempotency_key",
            field=models.CharField(max_length=64, null=True),
        ),
        migrations.AddField(
            model_name="circle",
            name="request_digest",
            field=models.CharField(max_length=64, null=True),
        ),
    ]
