# Each line of standard input lists the process groups that a judge has going. When that input ends,
# the judge is gone, perhaps killed, and they go too.
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
