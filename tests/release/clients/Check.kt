// Usage: CheckKt URL ANSWERS. Reads and rewrites each answer, then plays a match of each game.
import java.io.File
import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import kotlinx.serialization.serializer
import org.openapitools.client.infrastructure.Serializer
import org.openapitools.client.models.*

val json = Serializer.kotlinxSerializationJson

class Api(val url: String) {
    private val http = HttpClient.newHttpClient()
    var token: String? = null

    fun post(path: String, body: String, prefer: String? = null): String {
        val request = HttpRequest.newBuilder(URI("$url/api/v1/$path"))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(body))
        token?.let { request.header("Authorization", "Bearer $it") }
        prefer?.let { request.header("Prefer", it) }
        val response = http.send(request.build(), HttpResponse.BodyHandlers.ofString())
        check(response.statusCode() < 300) { "$body got ${response.body()}" }
        return response.body()
    }
}

fun play(api: Api, setup: NewMatch) {
    var match = json.decodeFromString<Match>(api.post("matches/", json.encodeToString(setup)))
    var turn = 0
    while (match.legalMoves.isNotEmpty()) {
        val move = json.encodeToString(NewMove(match.version, match.legalMoves[0]))
        // Every other move asks for no answer, and is then repeated to get one.
        if (turn++ % 2 == 0) check(api.post("matches/${match.id}/moves/", move, "return=minimal") == "")
        match = json.decodeFromString<Update>(api.post("matches/${match.id}/moves/", move)).match
    }
    println("${match.ruleset} was ${match.result?.reason}")
}

fun main(arguments: Array<String>) {
    for (line in File(arguments[1]).readLines()) {
        val (name, answer) = line.split("\t")
        val model = serializer(Class.forName("org.openapitools.client.models.$name"))
        println(json.encodeToString(model, json.decodeFromString(model, answer)))
    }

    val api = Api(arguments[0])
    api.token = json.decodeFromString<Session>(api.post("players/guest/", "")).token
    play(api, NewMatch(ruleset = "tennis", options = OptionsRequest(gamesPerSet = 1)))
    play(api, NewMatch(ruleset = "golf", options = OptionsRequest(rounds = 1)))
}
