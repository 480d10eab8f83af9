import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_restored"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Member",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("circle", models.UUIDField()),
                ("name", models.CharField(max_length=24)),
                ("is_keeper", models.BooleanField(default=False)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("left_at", models.DateTimeField(null=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="audience",
            name="circle",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="circle",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="is_lent",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="member",
            field=models.UUIDField(null=True),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("circle__isnull", False)),
                fields=["circle", "created_at", "id"],
                name="match_by_circle",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("circle", "player"), name="member_once"),
        ),
    ]
