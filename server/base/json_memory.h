#ifndef JSON_MEMORY_H
#define JSON_MEMORY_H

/* Gives jansson a small arena in each thread. Call it before any other use of jansson; after that
 * a value must be freed by the thread that made it. */
void json_memory_install(void);

#endif
