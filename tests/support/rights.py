from django.contrib.auth.models import Permission

from players.models import Player


def make_staff(player_id, *permissions):
    Player.objects.filter(pk=player_id).update(is_staff=True)
    staff = Player.objects.get(pk=player_id)
    staff.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    return staff
