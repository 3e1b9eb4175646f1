openapi: 3.1.0
info:
  title: keima
  version: 0.2.0
  summary: Chess-board geometry on squares and hexagons
  description: |
    Moves, distances, paths, trips and tours of one piece, alone on a board but for `blocked`
    cells. No way through is an answer: status 200, with nulls. Within one version the same
    question always gets the same bytes. Later versions may add fields, parameters and error codes.

    ## Cells
    A square is `e4`, or `5,4` with the file first. Answers use names, unless `from`, `cell` or the
    first stop was numeric, or the board has over 26 files. Hexagons have Gliński's names: files
    run from `a` and skip `j`, and each file's ranks count from 1 at its lower end. Letter case is
    free. Cells sort by file, then by rank.

    ## Asking
    GET takes the parameters in the query. POST takes them in the query and the body, and the body
    wins. An unknown parameter is an error, as is repeating any but `blocked` and `stops`; `_` is
    ignored. The first bytes of a body decide what it is, whatever its `Content-Type`:

    | Body begins | Meaning | Default answer |
    |---|---|---|
    | `{` | one question in JSON | JSON |
    | `[{` or `[]` | a batch in JSON | a JSON array, in order |
    | `name=` | one question as a form | JSON |
    | anything else | a batch, one question a line | `text`, in order |

    One bad question fails the whole batch, before any output.

    ## HTTP
    Answers to GET carry a strong `ETag`, `Cache-Control: public, max-age=86400` and
    `Vary: Accept`. HEAD works wherever GET does. CORS is open to every origin by default, on
    errors too, and OPTIONS gets 204 on any path.

    ## Limits
    | What | At most |
    |---|---|
    | A board's side, or a coordinate | 10^15 |
    | A board that must be searched (never `infinite`) | 4,194,304 cells |
    | Cells of a map or tour; cells listed for one request | 1,048,576 |
    | Cells in a picture | 16,384 |
    | Digits of a path count | 10,000 |
    | A trip | 100 stops; stops × cells 2^25, unless `revisit=true` and no search is needed |
    | Questions in a batch | 1,048,576 |
    | A body | 32 MiB; 100,000 values in one JSON question |
    | The request line and headers | 7,000 bytes by default |
    | Work for one request | a fixed count of steps, a few seconds' worth |

    Colours, moves and one-move questions need no search. Nor do distances and paths without
    `blocked` or `leap`, except a bishop's on an oblong board.
servers:
  - url: /
security: []
tags:
  - {name: pieces, description: A piece on a board of squares.}
  - {name: hex, description: A board of hexagons.}
  - {name: squares, description: Facts about one square or two.}
  - {name: service, description: The service itself.}

# The summary of each response example is the request that gets it. The body of a POST is the
# request body's example of the same name.
paths:
  /knight/distance:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/leap'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getKnightDistance
      summary: Fewest knight moves between two squares
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/from'
        - $ref: '#/components/parameters/to'
      responses:
        '200':
          description: The distance.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Distance'}
              examples:
                usual:
                  summary: GET /knight/distance?from=e2&to=e4
                  value: {from: e2, to: e4, distance: 2}
                noWay:
                  summary: GET /knight/distance?from=a1&to=b2&board=3
                  value: {from: a1, to: b2, distance: null}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
              examples:
                text:
                  summary: GET /knight/distance?from=e2&to=e4&format=text
                  value: "To get from e2 to e4 takes 2 knight moves.\n"
                bare:
                  summary: GET /knight/distance?from=a1&to=h8&format=value
                  value: "6\n"
            image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postKnightDistance
      summary: Fewest knight moves between two squares, singly or in a batch
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/optionalTo'
        - $ref: '#/components/parameters/columns'
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: '#/components/schemas/PairQuestion'
                - {type: array, items: {$ref: '#/components/schemas/PairQuestion'}}
            examples:
              one:
                value: {from: [1, 1], to: [100, 100], board: 100}
              batch:
                value: [{from: e2, to: e4}, {from: a1, to: b2}]
          application/x-www-form-urlencoded:
            schema: {$ref: '#/components/schemas/PairQuestion'}
          text/plain:
            schema: {$ref: '#/components/schemas/Lines'}
            examples:
              lines:
                value: "e2 e4\na1 b2\n"
      responses:
        '200':
          description: The answer, or a batch's answers in order.
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: '#/components/schemas/Distance'
                  - {type: array, items: {$ref: '#/components/schemas/Distance'}}
              examples:
                one:
                  summary: POST /knight/distance
                  value: {from: '1,1', to: '100,100', distance: 66}
                batch:
                  summary: POST /knight/distance
                  value: [{from: e2, to: e4, distance: 2}, {from: a1, to: b2, distance: 4}]
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
              examples:
                lines:
                  summary: POST /knight/distance
                  value: |
                    To get from e2 to e4 takes 2 knight moves.
                    To get from a1 to b2 takes 4 knight moves.
            image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /{piece}/distance:
    parameters:
      - $ref: '#/components/parameters/piece'
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/leap'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getDistance
      summary: Fewest moves between two squares
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/from'
        - $ref: '#/components/parameters/to'
      responses:
        '200': {$ref: '#/components/responses/Distance'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postDistance
      summary: Fewest moves between two squares, singly or in a batch
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/optionalTo'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/PairQuestion'}
      responses:
        '200': {$ref: '#/components/responses/DistanceOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /{piece}/path:
    parameters:
      - $ref: '#/components/parameters/piece'
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/leap'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getPath
      summary: A shortest path between two squares
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/from'
        - $ref: '#/components/parameters/to'
      responses:
        '200': {$ref: '#/components/responses/Path'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postPath
      summary: A shortest path between two squares, singly or in a batch
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/optionalTo'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/PairQuestion'}
      responses:
        '200': {$ref: '#/components/responses/PathOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /{piece}/paths:
    parameters:
      - $ref: '#/components/parameters/piece'
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/leap'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
      - $ref: '#/components/parameters/limit'
    get:
      operationId: getPaths
      summary: Count and list the shortest paths between two squares
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/from'
        - $ref: '#/components/parameters/to'
      responses:
        '200': {$ref: '#/components/responses/Paths'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postPaths
      summary: Count and list the shortest paths between two squares, singly or in a batch
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/optionalTo'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/PathsQuestion'}
      responses:
        '200': {$ref: '#/components/responses/PathsOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /{piece}/moves:
    parameters:
      - $ref: '#/components/parameters/piece'
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/leap'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getMoves
      summary: The squares one move away
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/from'
      responses:
        '200': {$ref: '#/components/responses/Moves'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postMoves
      summary: The squares one move away, singly or in a batch
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/StartQuestion'}
      responses:
        '200': {$ref: '#/components/responses/MovesOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /{piece}/map:
    parameters:
      - $ref: '#/components/parameters/piece'
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/leap'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getMap
      summary: Distances to all the squares
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/from'
      responses:
        '200': {$ref: '#/components/responses/Map'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postMap
      summary: Distances to all the squares, singly or in a batch
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/StartQuestion'}
      responses:
        '200': {$ref: '#/components/responses/MapOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /knight/trip:
    description: >-
      The shortest walk from the first stop that lands on every stop exactly once and returns. Other
      cells may be used freely.
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/leap'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
      - $ref: '#/components/parameters/closedTrip'
      - $ref: '#/components/parameters/revisit'
    get:
      operationId: getTrip
      summary: The knight's shortest trip through some squares
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/stops'
      responses:
        '200': {$ref: '#/components/responses/Trip'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postTrip
      summary: The knight's shortest trip through some squares, singly or in a batch
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/optionalStops'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/TripQuestion'}
      responses:
        '200': {$ref: '#/components/responses/TripOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /knight/tour:
    description: >-
      Every free cell once, beginning at `from`, or else at the first free cell. An empty rectangle
      is always decided. With `blocked` or `leap` the search may end in `over-limit`.
    parameters:
      - $ref: '#/components/parameters/optionalFrom'
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/leap'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
      - $ref: '#/components/parameters/closedTour'
    get:
      operationId: getTour
      summary: A knight's tour
      tags: [pieces]
      responses:
        '200': {$ref: '#/components/responses/Tour'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postTour
      summary: A knight's tour, singly or in a batch
      tags: [pieces]
      parameters:
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/TourQuestion'}
      responses:
        '200': {$ref: '#/components/responses/TourOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /hex/knight-moves:
    parameters:
      - $ref: '#/components/parameters/hexBoard'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getHexKnightMoves
      summary: The hexagons one knight move away
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/from'
      responses:
        '200':
          description: The moves.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Moves'}
              examples:
                usual:
                  summary: GET /hex/knight-moves?from=b6
                  value: {from: b6, moves: [a3, c4, d5, d9, e7, e8]}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
              examples:
                text:
                  summary: GET /hex/knight-moves?from=f11&format=text
                  value: "d8, e8, g8, h8\n"
            image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postHexKnightMoves
      summary: The hexagons one knight move away, singly or in a batch
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/columns'
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: '#/components/schemas/HexStartQuestion'
                - {type: array, items: {$ref: '#/components/schemas/HexStartQuestion'}}
            examples:
              one:
                value: {from: f11, blocked: [d8]}
          application/x-www-form-urlencoded:
            schema: {$ref: '#/components/schemas/HexStartQuestion'}
          text/plain:
            schema: {$ref: '#/components/schemas/Lines'}
            examples:
              lines:
                value: "f11\ni1\n"
      responses:
        '200':
          description: The answer, or a batch's answers in order.
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: '#/components/schemas/Moves'
                  - {type: array, items: {$ref: '#/components/schemas/Moves'}}
              examples:
                one:
                  summary: POST /hex/knight-moves
                  value: {from: f11, moves: [e8, g8, h8]}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
              examples:
                lines:
                  summary: POST /hex/knight-moves
                  value: |
                    d8, e8, g8, h8
                    f2, f3, g4, h4, k3, l2
            image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /hex/{piece}-distance:
    parameters:
      - $ref: '#/components/parameters/piece'
      - $ref: '#/components/parameters/hexBoard'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getHexDistance
      summary: Fewest moves between two hexagons
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/from'
        - $ref: '#/components/parameters/to'
      responses:
        '200': {$ref: '#/components/responses/Distance'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postHexDistance
      summary: Fewest moves between two hexagons, singly or in a batch
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/optionalTo'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/HexPairQuestion'}
      responses:
        '200': {$ref: '#/components/responses/DistanceOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /hex/{piece}-path:
    parameters:
      - $ref: '#/components/parameters/piece'
      - $ref: '#/components/parameters/hexBoard'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getHexPath
      summary: A shortest path between two hexagons
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/from'
        - $ref: '#/components/parameters/to'
      responses:
        '200': {$ref: '#/components/responses/Path'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postHexPath
      summary: A shortest path between two hexagons, singly or in a batch
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/optionalTo'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/HexPairQuestion'}
      responses:
        '200': {$ref: '#/components/responses/PathOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /hex/{piece}-paths:
    parameters:
      - $ref: '#/components/parameters/piece'
      - $ref: '#/components/parameters/hexBoard'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/format'
      - $ref: '#/components/parameters/limit'
    get:
      operationId: getHexPaths
      summary: Count and list the shortest paths between two hexagons
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/from'
        - $ref: '#/components/parameters/to'
      responses:
        '200': {$ref: '#/components/responses/Paths'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postHexPaths
      summary: Count and list the shortest paths between two hexagons, singly or in a batch
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/optionalTo'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/HexPathsQuestion'}
      responses:
        '200': {$ref: '#/components/responses/PathsOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /hex/{piece}-moves:
    parameters:
      - $ref: '#/components/parameters/piece'
      - $ref: '#/components/parameters/hexBoard'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getHexMoves
      summary: The hexagons one move away
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/from'
      responses:
        '200': {$ref: '#/components/responses/Moves'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postHexMoves
      summary: The hexagons one move away, singly or in a batch
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/HexStartQuestion'}
      responses:
        '200': {$ref: '#/components/responses/MovesOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /hex/{piece}-map:
    parameters:
      - $ref: '#/components/parameters/piece'
      - $ref: '#/components/parameters/hexBoard'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getHexMap
      summary: Distances to all the hexagons
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/from'
      responses:
        '200': {$ref: '#/components/responses/Map'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postHexMap
      summary: Distances to all the hexagons, singly or in a batch
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/optionalFrom'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/HexStartQuestion'}
      responses:
        '200': {$ref: '#/components/responses/MapOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /hex/knight-trip:
    description: >-
      The shortest walk from the first stop that lands on every stop exactly once and returns. Other
      cells may be used freely.
    parameters:
      - $ref: '#/components/parameters/hexBoard'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/format'
      - $ref: '#/components/parameters/closedTrip'
      - $ref: '#/components/parameters/revisit'
    get:
      operationId: getHexTrip
      summary: The knight's shortest trip through some hexagons
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/stops'
      responses:
        '200': {$ref: '#/components/responses/Trip'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postHexTrip
      summary: The knight's shortest trip through some hexagons, singly or in a batch
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/optionalStops'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/HexTripQuestion'}
      responses:
        '200': {$ref: '#/components/responses/TripOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /hex/knight-tour:
    description: >-
      Every free cell once, beginning at `from`, or else at the first free cell. The search may end
      in `over-limit`.
    parameters:
      - $ref: '#/components/parameters/optionalFrom'
      - $ref: '#/components/parameters/hexBoard'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/format'
      - $ref: '#/components/parameters/closedTour'
    get:
      operationId: getHexTour
      summary: A knight's tour of the hexagons
      tags: [hex]
      responses:
        '200': {$ref: '#/components/responses/Tour'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postHexTour
      summary: A knight's tour of the hexagons, singly or in a batch
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/HexTourQuestion'}
      responses:
        '200': {$ref: '#/components/responses/TourOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /hex/color:
    parameters:
      - $ref: '#/components/parameters/hexBoard'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getHexColor
      summary: The colour of a hexagon
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/cell'
      responses:
        '200': {$ref: '#/components/responses/Color'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postHexColor
      summary: The colour of a hexagon, singly or in a batch
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/optionalCell'
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/HexCellQuestion'}
      responses:
        '200': {$ref: '#/components/responses/ColorOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /hex/cells:
    parameters:
      - $ref: '#/components/parameters/hexBoard'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getHexCells
      summary: Every hexagon, with coordinates for drawing
      tags: [hex]
      responses:
        '200': {$ref: '#/components/responses/HexCells'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postHexCells
      summary: Every hexagon, with coordinates for drawing, singly or in a batch
      tags: [hex]
      parameters:
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/HexBoardQuestion'}
      responses:
        '200': {$ref: '#/components/responses/HexCellsOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /square/color:
    description: >-
      Give `cell`, or `x` and `y`.
    parameters:
      - $ref: '#/components/parameters/optionalCell'
      - $ref: '#/components/parameters/x'
      - $ref: '#/components/parameters/y'
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getColor
      summary: The colour of a square
      tags: [squares]
      responses:
        '200': {$ref: '#/components/responses/Color'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postColor
      summary: The colour of a square, singly or in a batch
      tags: [squares]
      parameters:
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/SquareQuestion'}
      responses:
        '200': {$ref: '#/components/responses/ColorOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /square/is-white:
    description: >-
      Give `cell`, or `x` and `y`.
    parameters:
      - $ref: '#/components/parameters/optionalCell'
      - $ref: '#/components/parameters/x'
      - $ref: '#/components/parameters/y'
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getIsWhite
      summary: Whether a square is white
      tags: [squares]
      responses:
        '200': {$ref: '#/components/responses/CellVerdict'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postIsWhite
      summary: Whether a square is white, singly or in a batch
      tags: [squares]
      parameters:
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/SquareQuestion'}
      responses:
        '200': {$ref: '#/components/responses/CellVerdictOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /square/same-color:
    description: >-
      Give `from` and `to`, or `x1`, `y1`, `x2` and `y2`.
    parameters:
      - $ref: '#/components/parameters/optionalFrom'
      - $ref: '#/components/parameters/optionalTo'
      - $ref: '#/components/parameters/x1'
      - $ref: '#/components/parameters/y1'
      - $ref: '#/components/parameters/x2'
      - $ref: '#/components/parameters/y2'
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getSameColor
      summary: Whether two squares share a colour
      tags: [squares]
      responses:
        '200': {$ref: '#/components/responses/PairVerdict'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postSameColor
      summary: Whether two squares share a colour, singly or in a batch
      tags: [squares]
      parameters:
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/TwoSquaresQuestion'}
      responses:
        '200': {$ref: '#/components/responses/PairVerdictOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /square/{piece}-move:
    description: >-
      Give `from` and `to`, or `x1`, `y1`, `x2` and `y2`. Staying put is no move.
    parameters:
      - $ref: '#/components/parameters/piece'
      - $ref: '#/components/parameters/optionalFrom'
      - $ref: '#/components/parameters/optionalTo'
      - $ref: '#/components/parameters/x1'
      - $ref: '#/components/parameters/y1'
      - $ref: '#/components/parameters/x2'
      - $ref: '#/components/parameters/y2'
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/blocked'
      - $ref: '#/components/parameters/leap'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getIsMove
      summary: Whether one move joins two squares
      tags: [squares]
      responses:
        '200': {$ref: '#/components/responses/PairVerdict'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postIsMove
      summary: Whether one move joins two squares, singly or in a batch
      tags: [squares]
      parameters:
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/MoveQuestion'}
      responses:
        '200': {$ref: '#/components/responses/PairVerdictOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /square/between:
    description: >-
      Give `from` and `to`, or `x1`, `y1`, `x2` and `y2`.
    parameters:
      - $ref: '#/components/parameters/optionalFrom'
      - $ref: '#/components/parameters/optionalTo'
      - $ref: '#/components/parameters/x1'
      - $ref: '#/components/parameters/y1'
      - $ref: '#/components/parameters/x2'
      - $ref: '#/components/parameters/y2'
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/format'
    get:
      operationId: getBetween
      summary: The squares between two on a line
      tags: [squares]
      responses:
        '200': {$ref: '#/components/responses/Between'}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}
    post:
      operationId: postBetween
      summary: The squares between two on a line, singly or in a batch
      tags: [squares]
      parameters:
        - $ref: '#/components/parameters/columns'
      requestBody: {$ref: '#/components/requestBodies/TwoSquaresQuestion'}
      responses:
        '200': {$ref: '#/components/responses/BetweenOrBatch'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /:
    get:
      operationId: getHome
      summary: The playground, or a cheat sheet
      tags: [service]
      responses:
        '200':
          description: The playground if `Accept` names `text/html`, and else one screen of help.
          content:
            text/html: {schema: {type: string}}
            text/plain: {schema: {type: string}}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /openapi.yaml:
    get:
      operationId: getOpenApi
      summary: This description
      tags: [service]
      responses:
        '200':
          description: The OpenAPI document.
          content:
            application/yaml: {schema: {type: string}}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /healthz:
    get:
      operationId: getHealth
      summary: Whether the process is alive
      tags: [service]
      responses:
        '200':
          description: The word `ok`.
          content:
            text/plain: {schema: {type: string}}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /readyz:
    get:
      operationId: getReadiness
      summary: Whether the service takes work
      tags: [service]
      responses:
        '200':
          description: The word `ok`. While the service shuts down, the answer is 503 instead.
          content:
            text/plain: {schema: {type: string}}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /metrics:
    get:
      operationId: getMetrics
      summary: Counters and gauges
      tags: [service]
      responses:
        '200':
          description: Prometheus's text format.
          content:
            text/plain: {schema: {type: string}}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

components:
  parameters:
    piece:
      name: piece
      in: path
      required: true
      schema: {$ref: '#/components/schemas/Piece'}
    from:
      name: from
      in: query
      required: true
      description: Where the piece starts.
      schema: {type: string}
      example: e2
    to:
      name: to
      in: query
      required: true
      description: Where it is going.
      schema: {type: string}
      example: e4
    cell:
      name: cell
      in: query
      required: true
      description: The cell in question.
      schema: {type: string}
      example: e4
    stops:
      name: stops
      in: query
      required: true
      description: The cells to visit, each given once. One value may hold several.
      schema: {type: array, items: {type: string}}
      example: [a1, d4, g6]
    # The same four, where a body, coordinates or a default can stand in for them.
    optionalFrom: {name: from, in: query, schema: {type: string}}
    optionalTo: {name: to, in: query, schema: {type: string}}
    optionalCell: {name: cell, in: query, schema: {type: string}}
    optionalStops: {name: stops, in: query, schema: {type: array, items: {type: string}}}
    x: {name: x, in: query, schema: {$ref: '#/components/schemas/Coordinate'}}
    'y': {name: 'y', in: query, schema: {$ref: '#/components/schemas/Coordinate'}}
    x1: {name: x1, in: query, schema: {$ref: '#/components/schemas/Coordinate'}}
    y1: {name: y1, in: query, schema: {$ref: '#/components/schemas/Coordinate'}}
    x2: {name: x2, in: query, schema: {$ref: '#/components/schemas/Coordinate'}}
    y2: {name: y2, in: query, schema: {$ref: '#/components/schemas/Coordinate'}}
    board: {name: board, in: query, schema: {$ref: '#/components/schemas/Board'}}
    hexBoard: {name: board, in: query, schema: {$ref: '#/components/schemas/HexBoard'}}
    blocked:
      name: blocked
      in: query
      description: >-
        Cells that no piece may land on and no sliding piece may pass. One value may hold several. A
        blocked `to` is out of reach; a blocked `from` or stop is an error.
      schema: {type: array, items: {type: string}}
    leap:
      name: leap
      in: query
      description: >-
        For the knight only, which then jumps (a,b) instead of (1,2). `1,3` is a camel. With any
        other piece this is `bad-parameter`.
      x-only-for-piece: knight
      schema: {type: string}
    base: {name: base, in: query, schema: {$ref: '#/components/schemas/Base'}}
    limit: {name: limit, in: query, schema: {$ref: '#/components/schemas/Limit'}}
    closedTrip: {name: closed, in: query, schema: {$ref: '#/components/schemas/ClosedTrip'}}
    closedTour: {name: closed, in: query, schema: {$ref: '#/components/schemas/ClosedTour'}}
    revisit: {name: revisit, in: query, schema: {$ref: '#/components/schemas/Revisit'}}
    format: {name: format, in: query, schema: {$ref: '#/components/schemas/Format'}}
    columns:
      name: columns
      in: query
      description: >-
        For a batch of lines only: what each line holds, in order and between commas. The names are
        those of the route's parameters among `from`, `to`, `cell`, `board` and `leap`, and on
        squares `width` and `height`.
      schema: {type: string}

  requestBodies:
    PairQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/PairQuestion'
              - {type: array, items: {$ref: '#/components/schemas/PairQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/PairQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    PathsQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/PathsQuestion'
              - {type: array, items: {$ref: '#/components/schemas/PathsQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/PathsQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    StartQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/StartQuestion'
              - {type: array, items: {$ref: '#/components/schemas/StartQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/StartQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    TripQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/TripQuestion'
              - {type: array, items: {$ref: '#/components/schemas/TripQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/TripQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    TourQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/TourQuestion'
              - {type: array, items: {$ref: '#/components/schemas/TourQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/TourQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    HexPairQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/HexPairQuestion'
              - {type: array, items: {$ref: '#/components/schemas/HexPairQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/HexPairQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    HexPathsQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/HexPathsQuestion'
              - {type: array, items: {$ref: '#/components/schemas/HexPathsQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/HexPathsQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    HexStartQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/HexStartQuestion'
              - {type: array, items: {$ref: '#/components/schemas/HexStartQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/HexStartQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    HexTripQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/HexTripQuestion'
              - {type: array, items: {$ref: '#/components/schemas/HexTripQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/HexTripQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    HexTourQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/HexTourQuestion'
              - {type: array, items: {$ref: '#/components/schemas/HexTourQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/HexTourQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    HexCellQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/HexCellQuestion'
              - {type: array, items: {$ref: '#/components/schemas/HexCellQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/HexCellQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    HexBoardQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/HexBoardQuestion'
              - {type: array, items: {$ref: '#/components/schemas/HexBoardQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/HexBoardQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    SquareQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/SquareQuestion'
              - {type: array, items: {$ref: '#/components/schemas/SquareQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/SquareQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    TwoSquaresQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/TwoSquaresQuestion'
              - {type: array, items: {$ref: '#/components/schemas/TwoSquaresQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/TwoSquaresQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}
    MoveQuestion:
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/MoveQuestion'
              - {type: array, items: {$ref: '#/components/schemas/MoveQuestion'}}
        application/x-www-form-urlencoded:
          schema: {$ref: '#/components/schemas/MoveQuestion'}
        text/plain: {schema: {$ref: '#/components/schemas/Lines'}}

  responses:
    Distance:
      description: The distance.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Distance'}
          examples:
            rook:
              summary: GET /rook/distance?from=a1&to=h8
              value: {from: a1, to: h8, distance: 2}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    DistanceOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/Distance'
              - {type: array, items: {$ref: '#/components/schemas/Distance'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    Path:
      description: The first shortest path.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Path'}
          examples:
            usual:
              summary: GET /knight/path?from=a1&to=c5
              value: {from: a1, to: c5, distance: 2, path: [a1, b3, c5]}
            noWay:
              summary: GET /bishop/path?from=a1&to=a2
              value: {from: a1, to: a2, distance: null, path: null}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    PathOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/Path'
              - {type: array, items: {$ref: '#/components/schemas/Path'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    Paths:
      description: The shortest paths.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Paths'}
          examples:
            usual:
              summary: GET /knight/paths?from=a1&to=d4
              value:
                {from: a1, to: d4, distance: 2, count: '2', paths: [[a1, b3, d4], [a1, c2, d4]]}
            noWay:
              summary: GET /rook/paths?from=a1&to=b2&blocked=b2
              value: {from: a1, to: b2, distance: null, count: '0', paths: []}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    PathsOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/Paths'
              - {type: array, items: {$ref: '#/components/schemas/Paths'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    Moves:
      description: The moves.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Moves'}
          examples:
            camel:
              summary: GET /knight/moves?from=a1&leap=1,3
              value: {from: a1, moves: [b4, d2]}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    MovesOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/Moves'
              - {type: array, items: {$ref: '#/components/schemas/Moves'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    Map:
      description: The distances.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Map'}
          examples:
            usual:
              summary: GET /knight/map?from=a1&board=3
              value:
                {from: a1, max: 4, farthest: [c3], distances: [[0, 3, 2], [3, null, 1], [2, 1, 4]]}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    MapOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/Map'
              - {type: array, items: {$ref: '#/components/schemas/Map'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    Trip:
      description: The trip.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Trip'}
          examples:
            usual:
              summary: GET /knight/trip?stops=a1,d4
              value:
                stops: [a1, d4]
                distance: 4
                path: [a1, b3, d4, b3, a1]
                optimal: true
                lower_bound: 4
            none:
              summary: GET /knight/trip?stops=a1,b2&board=3
              value: {stops: [a1, b2], distance: null, path: null, optimal: true, lower_bound: null}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    TripOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/Trip'
              - {type: array, items: {$ref: '#/components/schemas/Trip'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    Tour:
      description: The tour, or why there is none.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Tour'}
          examples:
            usual:
              summary: GET /knight/tour?board=3x4
              value:
                {from: a1, closed: false, tour: [a1, b3, c1, a2, b4, c2, a3, b1, c3, a4, b2, c4]}
            none:
              summary: GET /knight/tour?board=4
              value:
                from: a1
                closed: false
                tour: null
                reason: A search of every possibility found no such tour.
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    TourOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/Tour'
              - {type: array, items: {$ref: '#/components/schemas/Tour'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    Color:
      description: The colour.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Color'}
          examples:
            square:
              summary: GET /square/color?cell=a1
              value: {cell: a1, color: dark}
            hexagon:
              summary: GET /hex/color?cell=f6
              value: {cell: f6, color: mid}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    ColorOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/Color'
              - {type: array, items: {$ref: '#/components/schemas/Color'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    HexCells:
      description: The cells.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/HexCells'}
          examples:
            smallest:
              summary: GET /hex/cells?board=2
              value:
                cells:
                  - {cell: a1, q: -1, r: 1, color: light}
                  - {cell: a2, q: -1, r: 0, color: dark}
                  - {cell: b1, q: 0, r: 1, color: dark}
                  - {cell: b2, q: 0, r: 0, color: mid}
                  - {cell: b3, q: 0, r: -1, color: light}
                  - {cell: c1, q: 1, r: 0, color: light}
                  - {cell: c2, q: 1, r: -1, color: dark}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    HexCellsOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/HexCells'
              - {type: array, items: {$ref: '#/components/schemas/HexCells'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    CellVerdict:
      description: True or false.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/CellVerdict'}
          examples:
            coordinates:
              summary: GET /square/is-white?x=1&y=1
              value: {cell: '1,1', result: false}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    CellVerdictOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/CellVerdict'
              - {type: array, items: {$ref: '#/components/schemas/CellVerdict'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    PairVerdict:
      description: True or false.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/PairVerdict'}
          examples:
            colors:
              summary: GET /square/same-color?from=a1&to=h8
              value: {from: a1, to: h8, result: true}
            move:
              summary: GET /square/knight-move?x1=1&y1=1&x2=2&y2=3
              value: {from: '1,1', to: '2,3', result: true}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    PairVerdictOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/PairVerdict'
              - {type: array, items: {$ref: '#/components/schemas/PairVerdict'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    Between:
      description: The squares between.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Between'}
          examples:
            usual:
              summary: GET /square/between?from=a1&to=d4
              value: {from: a1, to: d4, between: [b2, c3]}
            noLine:
              summary: GET /square/between?from=a1&to=b3
              value: {from: a1, to: b3, between: null}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    BetweenOrBatch:
      description: The answer, or a batch's answers in order.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/Between'
              - {type: array, items: {$ref: '#/components/schemas/Between'}}
        text/plain: {schema: {$ref: '#/components/schemas/Text'}}
        image/svg+xml: {schema: {$ref: '#/components/schemas/Diagram'}}
    NotModified:
      description: '`If-None-Match` lists the `ETag` of the answer.'
    Refused:
      description: |
        | Status | `code` |
        |---|---|
        | 400 | `bad-parameter`, `bad-cell`, `off-board`, `bad-body`, `bad-request` (faulty HTTP) |
        | 404 | `not-found` |
        | 405 | `method-not-allowed`, with an `Allow` header |
        | 406 | `not-acceptable` |
        | 413 | `body-too-large` |
        | 422 | `over-limit`: well formed, but past the limit that `detail` names |
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            offBoard:
              summary: GET /knight/distance?from=a1&to=i9
              value:
                title: Bad Request
                status: 400
                code: off-board
                parameter: to
                detail: i9 is not on the 8x8 board, whose files are a to h and ranks 1 to 8.
    Failed:
      description: 500 is `internal`. 503 is `busy`, when the queue or the memory budget is full.
      headers:
        Retry-After:
          description: Seconds to wait, on a 503.
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}

  schemas:
    # Values
    Piece:
      type: string
      enum: [knight, king, rook, bishop, queen]
    Cell:
      description: A name such as `e4`, or on squares a file and a rank such as `5,4`.
      type: string
    Cells:
      type: array
      items: {$ref: '#/components/schemas/Cell'}
    Coordinate:
      description: A file (x) or a rank (y), counted from `base`. It may be negative on `infinite`.
      type: integer
      format: int64
    Square:
      description: '`"e4"`, `"5,4"` or `[5, 4]`.'
      oneOf:
        - $ref: '#/components/schemas/Cell'
        - {type: array, items: {$ref: '#/components/schemas/Coordinate'}, minItems: 2, maxItems: 2}
    Squares:
      description: An array of squares, or one string that lists them.
      oneOf:
        - {type: array, items: {$ref: '#/components/schemas/Square'}}
        - {type: string}
    Hexagons:
      description: An array of names, or one string that lists them.
      oneOf:
        - $ref: '#/components/schemas/Cells'
        - {type: string}
    Board:
      description: A side such as `10`, files by ranks such as `12x5`, or `infinite`.
      type: [string, integer]
      default: 8x8
    HexBoard:
      description: '`glinski`, or the side of the hexagon from 2 to 13. Gliński''s is 6.'
      type: [string, integer]
      default: glinski
    Leap:
      description: For the knight only, its jump as `"1,3"` or `[1, 3]`. They are not both 0.
      oneOf:
        - {type: string}
        - {type: array, items: {type: integer, minimum: 0}, minItems: 2, maxItems: 2}
    Base:
      description: The number of the first file and rank in numeric cells.
      type: integer
      enum: [0, 1]
      default: 1
    Limit:
      description: The most paths to list. 0 gives the count alone.
      type: integer
      minimum: 0
      default: 100
    ClosedTrip:
      description: False lets the trip end at any stop.
      type: boolean
      default: true
    ClosedTour:
      description: True demands a closed tour. False takes either kind.
      type: boolean
      default: false
    Revisit:
      description: True lets the trip land on stops again.
      type: boolean
      default: false
    Format:
      description: >-
        Wins over `Accept`, which wins over the default. A batch takes it in the query only, and
        has no `svg`.
      type: string
      enum: [json, text, value, svg]

    # Questions. No field is required, because the query may give it instead.
    Lines:
      description: >-
        One question a line, in UTF-8, or in UTF-16 with a byte-order mark. A line fills, in order,
        the cells that the query leaves unset, or what `columns` names. Empty lines, `# ` comments,
        a header and a leading count of the questions are skipped.
      type: string
    BoardQuestion:
      type: object
      properties:
        board: {$ref: '#/components/schemas/Board'}
        base: {$ref: '#/components/schemas/Base'}
        format: {$ref: '#/components/schemas/Format'}
    PieceQuestion:
      allOf:
        - $ref: '#/components/schemas/BoardQuestion'
        - type: object
          properties:
            blocked: {$ref: '#/components/schemas/Squares'}
            leap: {$ref: '#/components/schemas/Leap'}
    StartQuestion:
      allOf:
        - $ref: '#/components/schemas/PieceQuestion'
        - type: object
          properties:
            from: {$ref: '#/components/schemas/Square'}
    PairQuestion:
      allOf:
        - $ref: '#/components/schemas/StartQuestion'
        - type: object
          properties:
            to: {$ref: '#/components/schemas/Square'}
    PathsQuestion:
      allOf:
        - $ref: '#/components/schemas/PairQuestion'
        - type: object
          properties:
            limit: {$ref: '#/components/schemas/Limit'}
    TripQuestion:
      allOf:
        - $ref: '#/components/schemas/PieceQuestion'
        - type: object
          properties:
            stops: {$ref: '#/components/schemas/Squares'}
            closed: {$ref: '#/components/schemas/ClosedTrip'}
            revisit: {$ref: '#/components/schemas/Revisit'}
    TourQuestion:
      allOf:
        - $ref: '#/components/schemas/StartQuestion'
        - type: object
          properties:
            closed: {$ref: '#/components/schemas/ClosedTour'}
    SquareQuestion:
      allOf:
        - $ref: '#/components/schemas/BoardQuestion'
        - type: object
          properties:
            cell: {$ref: '#/components/schemas/Square'}
            x: {$ref: '#/components/schemas/Coordinate'}
            'y': {$ref: '#/components/schemas/Coordinate'}
    TwoSquaresQuestion:
      allOf:
        - $ref: '#/components/schemas/BoardQuestion'
        - type: object
          properties:
            from: {$ref: '#/components/schemas/Square'}
            to: {$ref: '#/components/schemas/Square'}
            x1: {$ref: '#/components/schemas/Coordinate'}
            y1: {$ref: '#/components/schemas/Coordinate'}
            x2: {$ref: '#/components/schemas/Coordinate'}
            y2: {$ref: '#/components/schemas/Coordinate'}
    MoveQuestion:
      allOf:
        - $ref: '#/components/schemas/TwoSquaresQuestion'
        - $ref: '#/components/schemas/PieceQuestion'
    HexBoardQuestion:
      type: object
      properties:
        board: {$ref: '#/components/schemas/HexBoard'}
        format: {$ref: '#/components/schemas/Format'}
    HexCellQuestion:
      allOf:
        - $ref: '#/components/schemas/HexBoardQuestion'
        - type: object
          properties:
            cell: {$ref: '#/components/schemas/Cell'}
    HexStartQuestion:
      allOf:
        - $ref: '#/components/schemas/HexBoardQuestion'
        - type: object
          properties:
            from: {$ref: '#/components/schemas/Cell'}
            blocked: {$ref: '#/components/schemas/Hexagons'}
    HexPairQuestion:
      allOf:
        - $ref: '#/components/schemas/HexStartQuestion'
        - type: object
          properties:
            to: {$ref: '#/components/schemas/Cell'}
    HexPathsQuestion:
      allOf:
        - $ref: '#/components/schemas/HexPairQuestion'
        - type: object
          properties:
            limit: {$ref: '#/components/schemas/Limit'}
    HexTripQuestion:
      allOf:
        - $ref: '#/components/schemas/HexBoardQuestion'
        - type: object
          properties:
            stops: {$ref: '#/components/schemas/Hexagons'}
            blocked: {$ref: '#/components/schemas/Hexagons'}
            closed: {$ref: '#/components/schemas/ClosedTrip'}
            revisit: {$ref: '#/components/schemas/Revisit'}
    HexTourQuestion:
      allOf:
        - $ref: '#/components/schemas/HexStartQuestion'
        - type: object
          properties:
            closed: {$ref: '#/components/schemas/ClosedTour'}

    # Answers
    Text:
      description: >-
        `format=text` is for people. `format=value` is the bare answer for scripts: a number (-1
        for null), `true` or `false`, a colour, or cells between spaces. It takes one line, or for a
        map one line for each file.
      type: string
    Diagram:
      description: A picture of one question. The shape of each cell carries `data-cell="e4"`.
      type: string
    MoveCount:
      description: A number of moves, or null where there is no way.
      type: [integer, 'null']
      format: int64
      minimum: 0
    Walk:
      description: The cells landed on, with both ends, or null where there is no way.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/Cell'}
    Shade:
      description: a1 is a dark square. Only hexagons can be `mid`, as the centre is.
      type: string
      enum: [light, mid, dark]
    Distance:
      type: object
      required: [from, to, distance]
      properties:
        from: {$ref: '#/components/schemas/Cell'}
        to: {$ref: '#/components/schemas/Cell'}
        distance: {$ref: '#/components/schemas/MoveCount'}
    Path:
      type: object
      required: [from, to, distance, path]
      properties:
        from: {$ref: '#/components/schemas/Cell'}
        to: {$ref: '#/components/schemas/Cell'}
        distance: {$ref: '#/components/schemas/MoveCount'}
        path: {$ref: '#/components/schemas/Walk'}
    Paths:
      type: object
      required: [from, to, distance, count, paths]
      properties:
        from: {$ref: '#/components/schemas/Cell'}
        to: {$ref: '#/components/schemas/Cell'}
        distance: {$ref: '#/components/schemas/MoveCount'}
        count:
          description: The exact number of shortest paths, in a string since it can pass 2^64.
          type: string
          pattern: ^[0-9]+$
        paths:
          description: The first of them, compared cell by cell, as many as fit up to `limit`.
          type: array
          items: {$ref: '#/components/schemas/Cells'}
    Moves:
      type: object
      required: [from, moves]
      properties:
        from: {$ref: '#/components/schemas/Cell'}
        moves: {$ref: '#/components/schemas/Cells'}
    Map:
      type: object
      required: [from, max, farthest, distances]
      properties:
        from: {$ref: '#/components/schemas/Cell'}
        max: {type: integer, description: The distance of the farthest cells in reach.}
        farthest: {$ref: '#/components/schemas/Cells'}
        distances:
          description: One array for each file, from its lowest rank up.
          type: array
          items: {type: array, items: {$ref: '#/components/schemas/MoveCount'}}
    Trip:
      type: object
      required: [stops, distance, path, optimal, lower_bound]
      properties:
        stops:
          description: In visiting order.
          $ref: '#/components/schemas/Cells'
        distance: {$ref: '#/components/schemas/MoveCount'}
        path: {$ref: '#/components/schemas/Walk'}
        optimal: {type: boolean, description: True only when proved.}
        lower_bound:
          description: No trip is shorter than this. Null when it is proved that there is none.
          $ref: '#/components/schemas/MoveCount'
    Tour:
      type: object
      required: [from, closed, tour]
      properties:
        from: {$ref: '#/components/schemas/Cell'}
        closed: {type: boolean, description: Whether the last cell is a move from the first.}
        tour:
          description: Every free cell once. Null when it is proved that there is no such tour.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Cell'}
        reason: {type: string, description: Why `tour` is null. Absent otherwise.}
    Color:
      type: object
      required: [cell, color]
      properties:
        cell: {$ref: '#/components/schemas/Cell'}
        color: {$ref: '#/components/schemas/Shade'}
    HexCells:
      type: object
      required: [cells]
      properties:
        cells:
          type: array
          items:
            description: Axial coordinates for flat-topped hexagons, with 0,0 at the centre.
            type: object
            required: [cell, q, r, color]
            properties:
              cell: {$ref: '#/components/schemas/Cell'}
              q: {type: integer, description: Grows to the right.}
              r: {type: integer, description: Grows downward.}
              color: {$ref: '#/components/schemas/Shade'}
    CellVerdict:
      type: object
      required: [cell, result]
      properties:
        cell: {$ref: '#/components/schemas/Cell'}
        result: {type: boolean}
    PairVerdict:
      type: object
      required: [from, to, result]
      properties:
        from: {$ref: '#/components/schemas/Cell'}
        to: {$ref: '#/components/schemas/Cell'}
        result: {type: boolean}
    Between:
      type: object
      required: [from, to, between]
      properties:
        from: {$ref: '#/components/schemas/Cell'}
        to: {$ref: '#/components/schemas/Cell'}
        between:
          description: From `from` on, without the ends. Null unless they differ and share a line.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Cell'}
    Problem:
      description: An error, as RFC 9457 lays it out.
      type: object
      required: [title, status, code, detail]
      properties:
        title: {type: string}
        status: {type: integer}
        code:
          description: For programs. Later versions may add codes.
          type: string
          enum: [bad-parameter, bad-cell, off-board, bad-body, bad-request, not-found,
                 method-not-allowed, not-acceptable, body-too-large, over-limit, internal, busy]
        detail: {type: string, description: 'The cause and the cure, for people.'}
        parameter: {type: string, description: The parameter at fault.}
        line: {type: integer, description: 'The faulty line of a batch, from 1.'}
        index: {type: integer, description: 'The faulty question of a JSON batch, from 0.'}
