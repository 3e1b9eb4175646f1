#include "http/fetch.h"

#include <curl/curl.h>
#include <stdio.h>

struct response fetch(struct request request) {
    char *head;
    char *body;
    size_t sizes[2];
    FILE *head_stream = open_memstream(&head, &sizes[0]);
    FILE *body_stream = open_memstream(&body, &sizes[1]);
    struct curl_slist *headers =
        request.header == NULL ? NULL : curl_slist_append(NULL, request.header);
    CURL *curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL,
                     text_of("http://127.0.0.1:%d%s", service.port, request.target));
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, head_stream);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, body_stream);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method);
    if (request.method != NULL && strcmp(request.method, "HEAD") == 0) {
        curl_easy_setopt(curl, CURLOPT_NOBODY, 1L);
    }
    if (request.body != NULL) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body);
    }
    const CURLcode outcome = curl_easy_perform(curl);
    struct response response = {0};
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response.status);
    curl_easy_cleanup(curl);
    curl_slist_free_all(headers);
    fclose(head_stream);
    fclose(body_stream);
    response.head = keep(head);
    response.body = keep(body);
    REQUIRE(outcome == CURLE_OK, "%.200s: %s", request.target, curl_easy_strerror(outcome));
    return response;
}

struct response get(const char *target) {
    return fetch((struct request){.target = target});
}

struct response post(const char *target, const char *body) {
    return fetch((struct request){.target = target, .body = body});
}

const char *header_of(struct response response, const char *name) {
    const char *start = strcasestr(response.head, text_of("\r\n%s: ", name));
    if (start == NULL) {
        return "";
    }
    start += strlen(name) + 4;
    return text_of("%.*s", (int)strcspn(start, "\r"), start);
}

void expect_error(struct response response, long status, const char *code, const char *words) {
    cr_assert(response.status == status &&
                  strstr(response.body, text_of("\"code\":\"%s\"", code)) &&
                  strstr(response.body, words),
              "wanted %s with \"%s\", got %ld %.400s", code, words, response.status, response.body);
    cr_expect_str_eq(header_of(response, "Content-Type"), "application/problem+json");
    cr_expect_str_eq(header_of(response, "Cache-Control"), "no-store");
    cr_expect_str_eq(header_of(response, "Access-Control-Allow-Origin"), "*");
    cr_expect_str_eq(header_of(response, "Retry-After"), status == 503 ? "1" : "");
}
