// Usage: Check URL ANSWERS. Reads and rewrites each answer, then plays a match of each game.
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

public class Check {
  public static void main(String[] arguments) throws Exception {
    var client = new ApiClient();
    var json = client.getObjectMapper();
    for (var line : Files.readAllLines(Path.of(arguments[1]))) {
      var parts = line.split("\t");
      var model = Class.forName("org.openapitools.client.model." + parts[0]);
      System.out.println(json.writeValueAsString(json.readValue(parts[1], model)));
    }

    client.updateBaseUri(arguments[0]);
    var token = new PlayersApi(client).createGuest(new Newcomer()).getToken();
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    play(client, new NewMatch().ruleset("tennis").options(new OptionsRequest().gamesPerSet(1)));
    play(client, new NewMatch().ruleset("golf").options(new OptionsRequest().rounds(1)));
  }

  static void play(ApiClient client, NewMatch setup) throws Exception {
    var match = new MatchesApi(client).createMatch(setup, null);
    var moves = new MovesApi(client);
    var turn = 0;
    while (!match.getLegalMoves().isEmpty()) {
      var move = new NewMove().version(match.getVersion()).move(match.getLegalMoves().get(0));
      // Every other move asks for no answer, and is then repeated to get one.
      if (turn++ % 2 == 0) {
        var none = moves.playMove(match.getId(), move, Map.of("Prefer", "return=minimal"));
        if (none != null) throw new AssertionError(none);
      }
      match = moves.playMove(match.getId(), move).getMatch();
    }
    System.out.println(match.getRuleset() + " was " + match.getResult().getReason());
  }
}
