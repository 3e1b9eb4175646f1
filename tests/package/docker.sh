# shellcheck shell=bash disable=SC2034 # image_test.sh reads $address
# The steps of image_test.sh on a Docker engine.

name=keima-test-$$

release() {
    docker rm --force "$name" >/dev/null 2>&1
    docker rmi "$name" >/dev/null 2>&1
}

build_image() {
    quietly docker build --tag "$name" .
    # Confined as in docker-compose.yml, but with less memory: it holds few connections.
    quietly docker create --name "$name" --publish 127.0.0.1::8080 --read-only --cap-drop ALL \
        --security-opt no-new-privileges --memory 512m "$name"
}

image_setting() {
    docker image inspect --format "{{.Config$1}}" "$name"
}

image_files() {
    docker export "$name"
}

start_container() {
    quietly docker start "$name"
    address=http://$(docker port "$name" 8080/tcp)
    eventually fetch --output /dev/null "$address/readyz"
}

in_container() {
    docker exec "$name" "$@"
}

stop_container() {
    quietly docker stop "$name"
    return "$(docker wait "$name")"
}
