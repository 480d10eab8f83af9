// Usage: check.dart URL ANSWERS. Reads and rewrites each answer, then plays a match of each game.
//
// It takes the place of the generated api.dart, whose imports need pub.dev.
// @dart=2.18
library openapi.api;

import 'dart:convert';
import 'dart:io';
import 'dart:mirrors';

part 'api_helper.dart';
// The test lists the models here.

// The generated files name these, but reading and writing JSON uses none of them.
Never get _deepEquality => throw UnimplementedError();
const _delimiters = <String, String>{};
typedef Response = dynamic;

bool _isEpochMarker(String? pattern) => pattern == 'epoch';

final http = HttpClient();
late final String url;
String? token;

Future<dynamic> post(String path, Object? body, {String? prefer}) async {
  final request = await http.postUrl(Uri.parse('$url/api/v1/$path'));
  request.headers.contentType = ContentType.json;
  if (token != null) request.headers.set('Authorization', 'Bearer $token');
  if (prefer != null) request.headers.set('Prefer', prefer);
  final sent = body == null ? '' : jsonEncode(body);
  request.contentLength = utf8.encode(sent).length;
  request.write(sent);
  final response = await request.close();
  final answer = await utf8.decodeStream(response);
  if (response.statusCode >= 300) throw StateError('$sent got $answer');
  return answer.isEmpty ? null : jsonDecode(answer);
}

Future<void> play(NewMatch setup) async {
  var match = Match.fromJson(await post('matches/', setup))!;
  var turn = 0;
  while (match.legalMoves.isNotEmpty) {
    final move = NewMove(version: match.version, move: match.legalMoves.first);
    // Every other move asks for no answer, and is then repeated to get one.
    if (turn++ % 2 == 0) {
      assert(await post('matches/${match.id}/moves/', move, prefer: 'return=minimal') == null);
    }
    match = Update.fromJson(await post('matches/${match.id}/moves/', move))!.match;
  }
  print('${match.ruleset} was ${match.result?.reason}');
}

Future<void> main(List<String> arguments) async {
  final models = currentMirrorSystem().findLibrary(#openapi.api).declarations;
  for (final line in File(arguments[1]).readAsLinesSync()) {
    final parts = line.split('\t');
    final model = models[Symbol(parts[0])] as ClassMirror;
    print(jsonEncode(model.invoke(#fromJson, [jsonDecode(parts[1])]).reflectee));
  }

  url = arguments[0];
  token = Session.fromJson(await post('players/guest/', null))!.token;
  await play(NewMatch(ruleset: 'tennis', options: OptionsRequest(gamesPerSet: 1)));
  await play(NewMatch(ruleset: 'golf', options: OptionsRequest(rounds: 1)));
  http.close();
}
