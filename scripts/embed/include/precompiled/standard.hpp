// Precompiled once, for every program that starts with this line.
#include <bits/stdc++.h>
