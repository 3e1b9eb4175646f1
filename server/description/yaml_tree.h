/* YAML to and from jansson's trees. A fault ends the program. */
#ifndef YAML_TREE_H
#define YAML_TREE_H

#include <jansson.h>
#include <stdio.h>

json_t *yaml_tree_read(const char *path);
void yaml_tree_write(json_t *tree, FILE *file);

#endif
